-- A database of rooms in version 1, with its dates of expiry put off.
PRAGMA application_id = 1851879531;
PRAGMA user_version = 1;
PRAGMA journal_mode = wal;
PRAGMA foreign_keys = off;
BEGIN TRANSACTION;
CREATE TABLE classes (
    code TEXT PRIMARY KEY,
    expires INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;
INSERT INTO "classes" VALUES('NXDNQGKT',99999999999,'{"code":"NXDNQGKT","teacher":"5fe1c5b26ba20d7dff88f035dfa7d025ab578d6f1bd7decae9a4e6bf65385d14","plan":{"record":{"game":"boxes","start":"1x1","board":null,"dots":false,"to_move":null,"must_capture":false,"shapes":null,"overlap_own":false,"ration":null,"misere":false,"surface":null,"seats":[{"person":""},{"person":""}],"moves":[]},"allowed":{"hints":false,"values":false,"undo":false,"computer":true},"start":{"game":"boxes","title":"1x1 boxes (2x2 dots)","link":"#napkin=1&game=boxes&start=1x1&person=&person=","first":0}},"pupils":[{"name":"Cy","token":"93646ea6afd2cf9dc6bf0ec651206190b97e8bc8fa5fbe225b99350eed2b3ba3"},{"name":"Di","token":"cb57ce4f85dd173362695ac0cf801e579f38c0510ce2219f3222ead454ad2899"},{"name":"Ed","token":"ea7e22b7fdf4732cc7e3085e4839e94a19f29e3456c59a486eff555b33fcbbce"}],"rounds":[{"start":{"game":"boxes","title":"1x1 boxes (2x2 dots)","link":"#napkin=1&game=boxes&start=1x1&person=&person=","first":0},"pairings":[{"room":"SWMPQDXM","members":[0,2],"is_abandoned":false},{"room":"ZTXFGCXQ","members":[1],"is_abandoned":false}]}],"is_locked":false}');
CREATE TABLE games (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    summary TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (room, number)
) STRICT;
INSERT INTO "games" VALUES('VGCJFPDD',0,'{"members":[0,1],"moves":1,"to_move":1,"scores":[null,null],"winner":null,"is_resigned":false}','{"game":"sprouts","start":"1","board":null,"dots":false,"to_move":null,"must_capture":false,"shapes":null,"overlap_own":false,"ration":null,"misere":false,"surface":null,"seats":[{"person":"Ann"},{"person":"Bob"}],"moves":["1(2)1"],"drawing":{"lines":[[[670.0,331.9],[630.6,295.7],[586.4,266.1],[538.1,243.9],[486.9,230.1],[434.1,225.0],[381.3,229.0],[329.9,242.0],[281.4,263.6],[237.3,293.1],[198.8,329.8],[167.0,372.5],[142.5,419.9],[125.9,470.8],[116.8,524.1],[115.1,578.5],[120.6,632.5],[133.8,684.6],[155.1,733.4],[184.7,777.3],[222.1,814.1]],[[222.1,814.1],[261.0,844.0],[306.1,865.8],[354.8,879.7],[405.8,886.5],[457.8,886.8],[509.2,880.9],[559.0,868.4],[606.1,848.9],[649.7,822.5],[688.4,789.4],[721.3,750.5],[747.4,706.6],[765.9,659.1],[776.3,609.1],[778.4,558.0],[772.0,507.1],[757.4,458.0],[735.0,411.7],[705.6,369.4],[670.0,331.9]]],"spots":[[670.0,331.9],[222.1,814.1]]}}');
INSERT INTO "games" VALUES('SWMPQDXM',0,'{"members":[0,2],"moves":4,"to_move":null,"scores":[0,1],"winner":1,"is_resigned":false}','{"game":"boxes","start":"1x1","board":null,"dots":false,"to_move":null,"must_capture":false,"shapes":null,"overlap_own":false,"ration":null,"misere":false,"surface":null,"seats":[{"person":"Cy"},{"person":"Ed"}],"event":"Round 1","moves":["a1-b1","a1-a2","b1-b2","a2-b2"]}');
INSERT INTO "games" VALUES('ZTXFGCXQ',0,'{"members":[1,null],"moves":0,"to_move":0,"scores":[],"winner":null,"is_resigned":false}','{"game":"boxes","start":"1x1","board":null,"dots":false,"to_move":null,"must_capture":false,"shapes":null,"overlap_own":false,"ration":null,"misere":false,"surface":null,"seats":[{"person":"Di"},{"computer":2}],"event":"Round 1","moves":[]}');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    class TEXT REFERENCES classes ON DELETE CASCADE,
    version INTEGER NOT NULL,
    -- A class's rooms have none, and go with the class.
    expires INTEGER,
    state TEXT NOT NULL
) STRICT;
INSERT INTO "rooms" VALUES('VGCJFPDD',NULL,3,99999999999,'{"code":"VGCJFPDD","version":3,"epoch":0,"occupants":[{"member":0,"token":"bf514d777928b0f25401a53a29505de75fa82a03d82f2de1a8bb7f653a9ac7e7"},{"member":1,"token":"9fb3a2c8fa0c2d14ba1b566abf62201d9cc2d5308d9d137645dcf273b84a3322"}],"maker":"bf514d777928b0f25401a53a29505de75fa82a03d82f2de1a8bb7f653a9ac7e7","class":null,"allowed":{"hints":false,"values":false,"undo":true,"computer":true},"opening":0,"offer":{"kind":"take-back","agreed":[0],"declined_by":null},"is_closed":false}');
INSERT INTO "rooms" VALUES('SWMPQDXM','NXDNQGKT',4,NULL,'{"code":"SWMPQDXM","version":4,"epoch":0,"occupants":[{"member":0,"token":"93646ea6afd2cf9dc6bf0ec651206190b97e8bc8fa5fbe225b99350eed2b3ba3"},{"member":2,"token":"ea7e22b7fdf4732cc7e3085e4839e94a19f29e3456c59a486eff555b33fcbbce"}],"maker":null,"class":"NXDNQGKT","allowed":{"hints":false,"values":false,"undo":false,"computer":true},"opening":0,"offer":null,"is_closed":false}');
INSERT INTO "rooms" VALUES('ZTXFGCXQ','NXDNQGKT',0,NULL,'{"code":"ZTXFGCXQ","version":0,"epoch":0,"occupants":[{"member":1,"token":"cb57ce4f85dd173362695ac0cf801e579f38c0510ce2219f3222ead454ad2899"},null],"maker":null,"class":"NXDNQGKT","allowed":{"hints":false,"values":false,"undo":false,"computer":true},"opening":0,"offer":null,"is_closed":false}');
CREATE INDEX rooms_of_class ON rooms (class);
COMMIT;
