-- A database of format 1. Every later version must open it, so never regenerate it.
PRAGMA application_id = 1380087155;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            header TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID;
INSERT INTO "games" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,'{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\u00eb"}, {"name": "B\u00f6 \ud83d\ude8c"}], "names": ["Zo\u00eb", "B\u00f6 \ud83d\ude8c"]}');
INSERT INTO "games" VALUES('cd613e30d8f16adf91b7584a2265b1f5',2,'{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\u00eb"}, {"name": "B\u00f6 \ud83d\ude8c"}], "names": ["Zo\u00eb", "B\u00f6 \ud83d\ude8c"]}');
CREATE TABLE moves (
            room TEXT NOT NULL,
            number INTEGER NOT NULL,
            version INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (room, number, version),
            FOREIGN KEY (room, number) REFERENCES games ON DELETE CASCADE
        ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,0,'{"move": "red", "card": "8C"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,1,'{"move": "red", "card": "4C"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,2,'{"move": "higher", "card": "2S"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,3,'{"move": "higher", "card": "6D"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,4,'{"move": "inside", "card": "6H"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,5,'{"move": "inside", "card": "KC"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,6,'{"move": "hearts", "card": "QD"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,7,'{"move": "hearts", "card": "8D"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,8,'{"move": "flip", "card": "6C"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,9,'{"move": "give", "to": 1}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,10,'{"move": "give", "to": 0}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,11,'{"move": "flip", "card": "10S"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,12,'{"move": "flip", "card": "JH"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,13,'{"move": "flip", "card": "7D"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,14,'{"move": "flip", "card": "3S"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,15,'{"move": "flip", "card": "6S"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,16,'{"move": "flip", "card": "10D"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,17,'{"move": "flip", "card": "AC"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,18,'{"move": "flip", "card": "5H"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,19,'{"move": "flip", "card": "2H"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,20,'{"move": "give", "to": 1}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,21,'{"move": "flip", "card": "5S"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,22,'{"move": "flip", "card": "5C"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,23,'{"move": "flip", "card": "10C"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,24,'{"move": "flip", "card": "QC"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,25,'{"move": "give", "to": 1}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,26,'{"move": "flip", "card": "QS"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',1,27,'{"move": "stop"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',2,0,'{"move": "red", "card": "4C"}');
INSERT INTO "moves" VALUES('cd613e30d8f16adf91b7584a2265b1f5',2,1,'{"move": "red", "card": "JD"}');
CREATE TABLE rooms (
            id TEXT PRIMARY KEY,
            code TEXT UNIQUE,
            data TEXT NOT NULL,
            revision INTEGER NOT NULL,
            number INTEGER NOT NULL,
            version INTEGER NOT NULL,
            saved_at BIGINT NOT NULL
        );
INSERT INTO "rooms" VALUES('cd613e30d8f16adf91b7584a2265b1f5','WJMMRW','{"id": "cd613e30d8f16adf91b7584a2265b1f5", "host": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "owner": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "code": "WJMMRW", "locked": false, "number": 2, "run": 2, "seen": 0, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\u00eb", "device": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "cpu": null, "earlier": 8, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\u00f6 \ud83d\ude8c", "device": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cpu": null, "earlier": 16, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1]}',2,2,2,1798193362);
CREATE INDEX rooms_by_age ON rooms (saved_at);
COMMIT;
