//! Prints the types of the API's JSON as TypeScript.

fn main() {
    print!("{}", napkin_server::typescript());
}
