BEGIN TRANSACTION;
CREATE TABLE actions (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "actions" VALUES('272af80bad2dfdaf',1,'{"roll": 4}');
INSERT INTO "actions" VALUES('272af80bad2dfdaf',2,'{"roll": 5}');
INSERT INTO "actions" VALUES('272af80bad2dfdaf',3,'{"roll": 3}');
INSERT INTO "actions" VALUES('57db1782085adb4b',1,'{"roll": 2}');
INSERT INTO "actions" VALUES('57db1782085adb4b',2,'{"roll": 3}');
INSERT INTO "actions" VALUES('57db1782085adb4b',3,'{"roll": 3}');
INSERT INTO "actions" VALUES('57db1782085adb4b',4,'{"roll": 6}');
INSERT INTO "actions" VALUES('57db1782085adb4b',5,'{"roll": 6}');
INSERT INTO "actions" VALUES('57db1782085adb4b',6,'{"close": true}');
INSERT INTO "actions" VALUES('e1f48aaa46173776',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('e1f48aaa46173776',2,'{"roll": 2}');
INSERT INTO "actions" VALUES('e1f48aaa46173776',3,'{"roll": 6}');
INSERT INTO "actions" VALUES('e1f48aaa46173776',4,'{"roll": 3}');
INSERT INTO "actions" VALUES('e1f48aaa46173776',5,'{"close": true}');
INSERT INTO "actions" VALUES('96fec8bd07bc6af5',1,'{"close": true}');
INSERT INTO "actions" VALUES('4351a41453d5e006',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('4351a41453d5e006',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('4351a41453d5e006',3,'{"roll": 2}');
INSERT INTO "actions" VALUES('4351a41453d5e006',4,'{"roll": 3}');
INSERT INTO "actions" VALUES('4351a41453d5e006',5,'{"roll": 1}');
INSERT INTO "actions" VALUES('4351a41453d5e006',6,'{"booth": 27}');
INSERT INTO "actions" VALUES('4351a41453d5e006',7,'{"roll": 6}');
INSERT INTO "actions" VALUES('4351a41453d5e006',8,'{"roll": 3}');
INSERT INTO "actions" VALUES('4351a41453d5e006',9,'{"roll": 4}');
INSERT INTO "actions" VALUES('4351a41453d5e006',10,'{"roll": 1}');
INSERT INTO "actions" VALUES('4351a41453d5e006',11,'{"roll": 1}');
INSERT INTO "actions" VALUES('4351a41453d5e006',12,'{"roll": 2}');
INSERT INTO "actions" VALUES('4351a41453d5e006',13,'{"roll": 4}');
INSERT INTO "actions" VALUES('4351a41453d5e006',14,'{"roll": 2}');
INSERT INTO "actions" VALUES('4351a41453d5e006',15,'{"booth": 14}');
INSERT INTO "actions" VALUES('4351a41453d5e006',16,'{"roll": 2}');
INSERT INTO "actions" VALUES('4351a41453d5e006',17,'{"roll": 5}');
INSERT INTO "actions" VALUES('6de05a6486f632f5',1,'{"roll": 5}');
INSERT INTO "actions" VALUES('6de05a6486f632f5',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('6de05a6486f632f5',3,'{"roll": 3}');
INSERT INTO "actions" VALUES('6de05a6486f632f5',4,'{"roll": 1}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',1,'{"roll": 3}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',3,'{"roll": 4}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',4,'{"booth": 6}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',5,'{"roll": 6}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',6,'{"roll": 4}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',7,'{"roll": 1}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',8,'{"roll": 6}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',9,'{"roll": 2}');
INSERT INTO "actions" VALUES('de2e20cab93b7ae7',10,'{"booth": 6}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE attempts (
	owner TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	game TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	level TEXT NOT NULL, 
	numbers TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	answer INTEGER NOT NULL, 
	help INTEGER NOT NULL, 
	first_answer INTEGER, 
	made DOUBLE NOT NULL, 
	PRIMARY KEY (owner, game, seat, skill, step)
);
INSERT INTO "attempts" VALUES('554ee7a2a83e27de','017e152cbaa4708a','de2e20cab93b7ae7','hop','count','[4]','unaided',3,0,4,0,4,1798228188.556);
INSERT INTO "attempts" VALUES('554ee7a2a83e27de','1c71b112ae5b45b2','de2e20cab93b7ae7','hop','watch','[6]','unaided',5,1,6,0,6,1798228188.596);
INSERT INTO "attempts" VALUES('554ee7a2a83e27de','017e152cbaa4708a','de2e20cab93b7ae7','hop','count','[4]','unaided',6,0,4,0,4,1798228188.616);
INSERT INTO "attempts" VALUES('554ee7a2a83e27de','1c71b112ae5b45b2','de2e20cab93b7ae7','hop','watch','[1]','unaided',7,1,1,0,1,1798228188.631);
INSERT INTO "attempts" VALUES('554ee7a2a83e27de','017e152cbaa4708a','de2e20cab93b7ae7','hop','count','[6]','unaided',8,0,6,0,6,1798228188.652);
INSERT INTO "attempts" VALUES('554ee7a2a83e27de','1c71b112ae5b45b2','de2e20cab93b7ae7','hop','watch','[2]','unaided',9,1,2,0,2,1798228188.673);
CREATE TABLE attendance (
	game TEXT NOT NULL, 
	guest INTEGER NOT NULL, 
	PRIMARY KEY (game, guest), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "attendance" VALUES('272af80bad2dfdaf',1);
INSERT INTO "attendance" VALUES('57db1782085adb4b',2);
INSERT INTO "attendance" VALUES('57db1782085adb4b',3);
INSERT INTO "attendance" VALUES('e1f48aaa46173776',2);
INSERT INTO "attendance" VALUES('e1f48aaa46173776',3);
INSERT INTO "attendance" VALUES('96fec8bd07bc6af5',2);
INSERT INTO "attendance" VALUES('4351a41453d5e006',2);
INSERT INTO "attendance" VALUES('4351a41453d5e006',4);
INSERT INTO "attendance" VALUES('6de05a6486f632f5',1);
INSERT INTO "attendance" VALUES('d5f6a0ca03259cbe',2);
CREATE TABLE chosen_notes (
	game TEXT NOT NULL, 
	payment INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (game, payment), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "chosen_notes" VALUES('4351a41453d5e006',3,'[5]');
CREATE TABLE classrooms (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	code TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	turned_away TEXT NOT NULL, 
	last_number INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code), 
	UNIQUE (key_hash)
);
INSERT INTO "classrooms" VALUES('554ee7a2a83e27de','"Owls"','W9C6R8F2','2feb56095fb26b4a10025f0f0a8780b7e0d6057055105604273edbb0ecc82a5b','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Zo\u00eb''s Zoo", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}','{"rules": {"starting_cash": [99]}, "own_die": false, "robot": "gentle", "language": "fr", "effects": true, "speech": true, "ends_at": null, "paused": null, "last_round": null}','[]',2,13,1.79822818869096469882e+09);
INSERT INTO "classrooms" VALUES('ed1bd74820b86903','"Owls"','X2R8W2H6','10bf2ecf24675224bf0cd2be71a1f5b988921e2d829768a2e26c669c23035012','{"format": 2, "name": "Our street", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "own:cccccccccccccccccccccccccccccccc", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}','{"rules": {}, "own_die": false, "robot": "gentle", "language": "en", "effects": true, "speech": true, "ends_at": null, "paused": null, "last_round": null}','[]',0,2,1798228188.78151);
CREATE TABLE codes (
	household TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (household, place), 
	UNIQUE (code), 
	FOREIGN KEY(household) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('d4461fa2e2bd52cc',0,'X7H6C2C7');
INSERT INTO "codes" VALUES('8cce11d5df36d3fd',0,'X6R8F7X7');
CREATE TABLE deleted_profiles (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "deleted_profiles" VALUES('d4461fa2e2bd52cc','dddddddddddddddd',0);
INSERT INTO "deleted_profiles" VALUES('554ee7a2a83e27de','3953a723f99d6cde',0);
CREATE TABLE "games" (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	own_die BOOLEAN NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	banker INTEGER, 
	minutes INTEGER, 
	last_round INTEGER, 
	household TEXT NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT games_household FOREIGN KEY(household) REFERENCES households (id)
);
INSERT INTO "games" VALUES('272af80bad2dfdaf',3,1,0,0,1.79822818543912315365e+09,1.79822818558108949663e+09,NULL,NULL,NULL,'d4461fa2e2bd52cc');
INSERT INTO "games" VALUES('57db1782085adb4b',6,2,1,0,1.79822818559308552745e+09,1.79822818575687217714e+09,NULL,NULL,NULL,'d4461fa2e2bd52cc');
INSERT INTO "games" VALUES('e1f48aaa46173776',5,0,1,0,1.79822818576529192924e+09,1.79822818585478043556e+09,NULL,NULL,NULL,'d4461fa2e2bd52cc');
INSERT INTO "games" VALUES('96fec8bd07bc6af5',1,0,1,0,1.79822818586116218563e+09,1.7982281858727631569e+09,NULL,NULL,NULL,'d4461fa2e2bd52cc');
INSERT INTO "games" VALUES('4351a41453d5e006',17,5,0,0,1.79822818587926149371e+09,1.79822818635323596007e+09,0,20,NULL,'d4461fa2e2bd52cc');
INSERT INTO "games" VALUES('6de05a6486f632f5',4,3,0,0,1.79822818639581084249e+09,1.79822818651629424092e+09,NULL,NULL,2,'8cce11d5df36d3fd');
INSERT INTO "games" VALUES('d5f6a0ca03259cbe',0,1,0,1,1798228186.52104,1.79822818655204200739e+09,NULL,NULL,NULL,'8cce11d5df36d3fd');
INSERT INTO "games" VALUES('9df6b975649621bb',0,0,0,0,1.7982281865629184246e+09,1.7982281865629184246e+09,NULL,NULL,NULL,'ef8dacf6fe08d858');
INSERT INTO "games" VALUES('de2e20cab93b7ae7',10,6,0,0,1.79822818848673510552e+09,1.79822818868546080591e+09,NULL,NULL,NULL,'cbaf051b0f37b017');
INSERT INTO "games" VALUES('0da5c81d043e3621',0,0,0,0,1.79822818874634027478e+09,1.79822818874634027478e+09,NULL,NULL,NULL,'ffd5f87cc6b5e20f');
CREATE TABLE guests (
	household TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	device TEXT NOT NULL, 
	admitted BOOLEAN NOT NULL, 
	trusted BOOLEAN NOT NULL, 
	knock_game TEXT, 
	knock_seat INTEGER, 
	knock_refused BOOLEAN NOT NULL, 
	PRIMARY KEY (household, number), 
	UNIQUE (device, household), 
	FOREIGN KEY(household) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "guests" VALUES('d4461fa2e2bd52cc',1,'217aa7846bfd206179b250e3279c2b9f0f206d21ef3a0142e83654e7651f014b',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('d4461fa2e2bd52cc',2,'0b67b6f882761351ac82cfc5796658f6720e0b6e1e680981938ba9506a8f4ff8',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('d4461fa2e2bd52cc',4,'63cd2392c03514bb8f820da7b3894a1be76487ffbde1229b142ac3ae2cdb66a3',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('d4461fa2e2bd52cc',5,'ea4eb66bd0d02c2afbda7b76e342dbebd8475b37385282c82cae6778cea5e50b',0,0,'4351a41453d5e006',1,0);
INSERT INTO "guests" VALUES('8cce11d5df36d3fd',1,'4bbc0c84b1151cb59f7738e2d22a952af8eb1754523d32744f2383dc59fa416e',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('8cce11d5df36d3fd',2,'0b67b6f882761351ac82cfc5796658f6720e0b6e1e680981938ba9506a8f4ff8',1,1,NULL,NULL,0);
CREATE TABLE households (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	latest TEXT, 
	next_number INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	link_token TEXT, 
	link_game TEXT, 
	link_expires DOUBLE, classroom TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (host), 
	UNIQUE (link_token)
);
INSERT INTO "households" VALUES('d4461fa2e2bd52cc','f4b28342064ba474264356b9edc424baa1ebad1213a0c1fbbb900893dcde0a7f','4351a41453d5e006',6,27,1798228187.20658,'a5aa5bd74333b5eee499f2decbe9514ce9c2a04ae0a3cb16c9b5b1e3d8f5d951','57db1782085adb4b',1798229087.20658,NULL);
INSERT INTO "households" VALUES('8cce11d5df36d3fd','8736da0f311a825624ae30bf4b384b315324fbf9b229ac57d54b617968994d1f','d5f6a0ca03259cbe',3,7,1.79822818655204200739e+09,NULL,NULL,NULL,NULL);
INSERT INTO "households" VALUES('ef8dacf6fe08d858','0b67b6f882761351ac82cfc5796658f6720e0b6e1e680981938ba9506a8f4ff8','9df6b975649621bb',1,1,1.7982281865629184246e+09,NULL,NULL,NULL,NULL);
INSERT INTO "households" VALUES('cbaf051b0f37b017','cf85f14aa75d9bd1499912949ee41d506d1ea39ffe82bc69bfce1cb6700c4478 554ee7a2a83e27de','de2e20cab93b7ae7',1,5,1.79822818864540767669e+09,NULL,NULL,NULL,'554ee7a2a83e27de');
INSERT INTO "households" VALUES('ffd5f87cc6b5e20f','99e0a8cf41969ca9b3ac02879964d4dc4872647d7d763f33774a6ae852818c68','0da5c81d043e3621',1,4,1.79822818879315185543e+09,NULL,NULL,NULL,NULL);
CREATE TABLE parks (
	household TEXT NOT NULL, 
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (household, id), 
	FOREIGN KEY(household) REFERENCES households (id)
);
INSERT INTO "parks" VALUES('ffd5f87cc6b5e20f','11111111111111111111111111111111',3,1.79822818879315185543e+09,'{"format": 2, "name": "J\u00f3zefina''s street", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "own:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
CREATE TABLE picture_texts (
	digest TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(digest) REFERENCES pictures (digest) ON DELETE CASCADE
);
INSERT INTO "picture_texts" VALUES('4310b531e37998cda8dca9ca4f96e840edbe43c5ea8d3ef9783882d9287788ba','{"strokes":[{"crayon":"yellow","width":55,"points":[731,137,317,713]}]}');
INSERT INTO "picture_texts" VALUES('ae55eaf91d1fedc68ddeec3c9cd32ba98889252b8081a27fb45ab1df7c3fef0d','{"strokes":[{"crayon":"red","width":55,"points":[5,5]}]}');
INSERT INTO "picture_texts" VALUES('eafc8bf735e491b79c609774a163773ed4e342b6b952fd6cfcb1b0d3a704d7d5','{"photo":"/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL/2wBDAQkJCQwLDBgNDRgyIRwhMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjL/wAARCAAwAEADASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwDlqKKK8M/VAooooA3aKKKD+dQooooAwqKzaK+0/wBUP+n3/kv/ANsfqn+uX/Tj/wAm/wDtTSorNoo/1Q/6ff8Akv8A9sH+uX/Tj/yb/wC1Ovor1yivy/8Atr+5+P8AwD5P/Vr/AKe/+S/8E8jor1yij+2v7n4/8AP9Wv8Ap7/5L/wT50ooor+hDkCiiigD6Looor+Xz7QKKKKAP//Z"}');
CREATE TABLE picture_uses (
	kind TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (holder, kind, id)
);
INSERT INTO "picture_uses" VALUES('game','0da5c81d043e3621','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','4310b531e37998cda8dca9ca4f96e840edbe43c5ea8d3ef9783882d9287788ba');
INSERT INTO "picture_uses" VALUES('lesson','ed1bd74820b86903','cccccccccccccccccccccccccccccccc','ae55eaf91d1fedc68ddeec3c9cd32ba98889252b8081a27fb45ab1df7c3fef0d');
INSERT INTO "picture_uses" VALUES('park','ffd5f87cc6b5e20f/11111111111111111111111111111111','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','eafc8bf735e491b79c609774a163773ed4e342b6b952fd6cfcb1b0d3a704d7d5');
CREATE TABLE pictures (
	digest TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	uses INTEGER NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "pictures" VALUES('4310b531e37998cda8dca9ca4f96e840edbe43c5ea8d3ef9783882d9287788ba',71,1);
INSERT INTO "pictures" VALUES('ae55eaf91d1fedc68ddeec3c9cd32ba98889252b8081a27fb45ab1df7c3fef0d',56,1);
INSERT INTO "pictures" VALUES('eafc8bf735e491b79c609774a163773ed4e342b6b952fd6cfcb1b0d3a704d7d5',1052,1);
CREATE TABLE practice (
	game TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	outcome TEXT DEFAULT 'unaided' NOT NULL, first_answer INTEGER, help INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (game, skill, step), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES('4351a41453d5e006','pay',3,0,'helped',NULL,0);
INSERT INTO "practice" VALUES('4351a41453d5e006','hop',2,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('de2e20cab93b7ae7','hop',3,0,'unaided',NULL,0);
INSERT INTO "practice" VALUES('de2e20cab93b7ae7','hop',5,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('de2e20cab93b7ae7','hop',6,0,'unaided',NULL,0);
INSERT INTO "practice" VALUES('de2e20cab93b7ae7','hop',7,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('de2e20cab93b7ae7','hop',8,0,'unaided',NULL,0);
INSERT INTO "practice" VALUES('de2e20cab93b7ae7','hop',9,1,'unaided',NULL,0);
CREATE TABLE preferences (
	device TEXT NOT NULL, 
	body TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "preferences" VALUES('f4b28342064ba474264356b9edc424baa1ebad1213a0c1fbbb900893dcde0a7f','{"language":"de","speech":false,"names":["Zo\u00eb \u674e"]}',1.79822818657313776014e+09);
INSERT INTO "preferences" VALUES('0b67b6f882761351ac82cfc5796658f6720e0b6e1e680981938ba9506a8f4ff8','{"language":"fr","speech":false,"names":["Zo\u00eb \u674e"]}',1.7982281865804331303e+09);
INSERT INTO "preferences" VALUES('ea4eb66bd0d02c2afbda7b76e342dbebd8475b37385282c82cae6778cea5e50b','{"language":"es","speech":false,"names":["Zo\u00eb \u674e"]}',1.79822818659015464786e+09);
CREATE TABLE profiles (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	driver TEXT NOT NULL, 
	name TEXT NOT NULL, 
	level TEXT NOT NULL, 
	stickers TEXT NOT NULL, 
	met TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	guest INTEGER, automatic BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "profiles" VALUES('d4461fa2e2bd52cc','aaaaaaaaaaaaaaaa','braids','"Ada"','pay','[["train", 1798228185.8792615], ["puppet-show", 1798228185.8792615], ["rest-rooms", 1798228185.8792615], ["miniature-golf", 1798228185.8792615]]','[]',0,NULL,0);
INSERT INTO "profiles" VALUES('d4461fa2e2bd52cc','bbbbbbbbbbbbbbbb','fox','"Ben"','watch','[["puppet-show", 1798228185.8792615], ["magic-show", 1798228185.8792615]]','["first-fee"]',1,2,0);
INSERT INTO "profiles" VALUES('554ee7a2a83e27de','017e152cbaa4708a','puffs','"Zo\u00eb \u674e"','count','[["fireworks", 1798228188.486735], ["water-slide", 1798228188.486735]]','[]',0,NULL,1);
INSERT INTO "profiles" VALUES('554ee7a2a83e27de','1c71b112ae5b45b2','braids','"Sam"','watch','[["puppet-show", 1798228188.486735], ["magic-show", 1798228188.486735]]','[]',1,NULL,0);
INSERT INTO "profiles" VALUES('554ee7a2a83e27de','2c63ed972b0058ea','cap','"Sam"','watch','[]','[]',2,NULL,0);
INSERT INTO "profiles" VALUES('ed1bd74820b86903','0939f1fdf4883356','puffs','"Sam"','watch','[]','[]',0,NULL,0);
CREATE TABLE "seats" (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	bot TEXT, 
	cover TEXT, 
	person INTEGER, driver TEXT, profile TEXT, automatic BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('272af80bad2dfdaf',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('272af80bad2dfdaf',1,'watch',NULL,NULL,1,NULL,NULL,0);
INSERT INTO "seats" VALUES('57db1782085adb4b',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('57db1782085adb4b',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('57db1782085adb4b',2,'watch',NULL,NULL,3,NULL,NULL,0);
INSERT INTO "seats" VALUES('e1f48aaa46173776',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('e1f48aaa46173776',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('e1f48aaa46173776',2,'watch',NULL,NULL,3,NULL,NULL,0);
INSERT INTO "seats" VALUES('96fec8bd07bc6af5',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('96fec8bd07bc6af5',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('96fec8bd07bc6af5',2,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('4351a41453d5e006',0,'pay',NULL,NULL,0,'braids','aaaaaaaaaaaaaaaa',0);
INSERT INTO "seats" VALUES('4351a41453d5e006',1,'watch',NULL,NULL,2,'fox','bbbbbbbbbbbbbbbb',0);
INSERT INTO "seats" VALUES('4351a41453d5e006',2,'watch','sharp',NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('6de05a6486f632f5',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('6de05a6486f632f5',1,'watch',NULL,'bot',1,NULL,NULL,0);
INSERT INTO "seats" VALUES('d5f6a0ca03259cbe',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('d5f6a0ca03259cbe',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('d5f6a0ca03259cbe',2,'watch',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('9df6b975649621bb',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('9df6b975649621bb',1,'watch','sharp',NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('de2e20cab93b7ae7',0,'count',NULL,NULL,0,'puffs','017e152cbaa4708a',1);
INSERT INTO "seats" VALUES('de2e20cab93b7ae7',1,'watch',NULL,NULL,0,'braids','1c71b112ae5b45b2',0);
INSERT INTO "seats" VALUES('0da5c81d043e3621',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('0da5c81d043e3621',1,'watch',NULL,NULL,0,NULL,NULL,0);
CREATE TABLE setups (
	game TEXT NOT NULL, 
	record TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "setups" VALUES('272af80bad2dfdaf','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["go-to:30", "free-booth:dark-blue", "go-to:24", "free-booth:purple", "free-booth:magenta", "free-booth:orange", "go-to:8", "free-booth:green", "go-to:26", "go-to:0", "go-to:14", "free-booth:green", "go-to:5", "free-booth:dark-blue", "free-booth:orange", "free-booth:magenta", "free-booth:yellow", "go-to:29", "go-to:13", "free-booth:light-blue", "free-booth:yellow", "go-to:21", "free-booth:light-blue", "free-booth:red", "free-booth:red"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('57db1782085adb4b','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["go-to:13", "free-booth:yellow", "free-booth:red", "free-booth:light-blue", "free-booth:dark-blue", "go-to:5", "free-booth:green", "free-booth:green", "free-booth:orange", "go-to:0", "go-to:29", "go-to:21", "free-booth:light-blue", "free-booth:purple", "go-to:24", "free-booth:dark-blue", "go-to:8", "free-booth:magenta", "free-booth:yellow", "go-to:14", "free-booth:red", "go-to:30", "go-to:26", "free-booth:magenta", "free-booth:orange"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('e1f48aaa46173776','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:yellow", "go-to:26", "go-to:21", "go-to:13", "go-to:24", "free-booth:light-blue", "go-to:5", "go-to:14", "free-booth:orange", "free-booth:orange", "go-to:0", "free-booth:green", "go-to:29", "free-booth:yellow", "free-booth:dark-blue", "free-booth:red", "free-booth:purple", "free-booth:magenta", "free-booth:green", "free-booth:light-blue", "free-booth:red", "free-booth:dark-blue", "go-to:8", "go-to:30", "free-booth:magenta"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('96fec8bd07bc6af5','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["go-to:14", "free-booth:yellow", "free-booth:red", "go-to:29", "free-booth:purple", "free-booth:magenta", "free-booth:light-blue", "free-booth:orange", "free-booth:light-blue", "go-to:13", "free-booth:yellow", "free-booth:orange", "go-to:0", "go-to:30", "free-booth:green", "go-to:8", "go-to:5", "free-booth:dark-blue", "go-to:26", "free-booth:red", "free-booth:magenta", "go-to:24", "go-to:21", "free-booth:green", "free-booth:dark-blue"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('4351a41453d5e006','{"format": 1, "rules": {"starting_cash": [99, 99, 99], "safe_booths": true}, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["free-booth:green", "free-booth:orange", "go-to:0", "free-booth:red", "free-booth:red", "go-to:14", "free-booth:dark-blue", "go-to:30", "free-booth:light-blue", "free-booth:dark-blue", "free-booth:light-blue", "free-booth:magenta", "go-to:24", "free-booth:green", "free-booth:yellow", "free-booth:yellow", "free-booth:purple", "free-booth:orange", "go-to:29", "go-to:26", "go-to:8", "free-booth:magenta", "go-to:21", "go-to:13", "go-to:5"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('6de05a6486f632f5','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["go-to:26", "go-to:8", "free-booth:light-blue", "free-booth:yellow", "free-booth:dark-blue", "go-to:5", "go-to:30", "free-booth:orange", "free-booth:yellow", "go-to:14", "free-booth:green", "go-to:13", "free-booth:green", "free-booth:magenta", "go-to:29", "go-to:24", "go-to:0", "go-to:21", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:purple", "free-booth:dark-blue", "free-booth:light-blue", "free-booth:magenta"], "actions": []}','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "J\u00f3zefina''s swings", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('d5f6a0ca03259cbe','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["go-to:13", "go-to:14", "free-booth:yellow", "go-to:8", "free-booth:green", "go-to:21", "free-booth:magenta", "free-booth:light-blue", "free-booth:red", "go-to:29", "go-to:5", "free-booth:purple", "go-to:0", "go-to:26", "free-booth:magenta", "go-to:24", "free-booth:dark-blue", "free-booth:orange", "free-booth:green", "free-booth:yellow", "free-booth:dark-blue", "go-to:30", "free-booth:orange", "free-booth:red", "free-booth:light-blue"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('9df6b975649621bb','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["go-to:21", "go-to:8", "go-to:5", "free-booth:yellow", "free-booth:dark-blue", "go-to:30", "free-booth:orange", "go-to:14", "free-booth:light-blue", "go-to:13", "go-to:26", "free-booth:red", "go-to:24", "free-booth:light-blue", "free-booth:purple", "free-booth:red", "free-booth:green", "free-booth:dark-blue", "free-booth:yellow", "free-booth:green", "go-to:29", "go-to:0", "free-booth:orange", "free-booth:magenta", "free-booth:magenta"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('de2e20cab93b7ae7','{"format": 1, "rules": {"starting_cash": [99, 99]}, "players": [{"name": "Zo\u00eb \u674e", "car": "red"}, {"name": "Sam", "car": "blue"}], "deck": ["free-booth:light-blue", "free-booth:light-blue", "go-to:8", "free-booth:yellow", "free-booth:green", "go-to:24", "free-booth:orange", "go-to:26", "free-booth:magenta", "free-booth:green", "go-to:13", "go-to:30", "free-booth:red", "free-booth:magenta", "free-booth:red", "free-booth:dark-blue", "go-to:21", "go-to:0", "free-booth:yellow", "free-booth:purple", "go-to:29", "free-booth:dark-blue", "free-booth:orange", "go-to:14", "go-to:5"], "actions": []}','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Zo\u00eb''s Zoo", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('0da5c81d043e3621','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["go-to:0", "free-booth:yellow", "free-booth:red", "free-booth:green", "free-booth:red", "free-booth:magenta", "free-booth:green", "go-to:13", "free-booth:orange", "free-booth:dark-blue", "go-to:30", "go-to:21", "go-to:24", "free-booth:purple", "free-booth:orange", "go-to:8", "go-to:26", "free-booth:magenta", "go-to:14", "free-booth:light-blue", "go-to:5", "go-to:29", "free-booth:yellow", "free-booth:dark-blue", "free-booth:light-blue"], "actions": []}','{"format": 2, "name": "Our street", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "own:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
CREATE TABLE tablets (
	classroom TEXT NOT NULL, 
	device TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	admitted INTEGER NOT NULL, 
	fixed INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	pupils TEXT NOT NULL, 
	game TEXT, 
	PRIMARY KEY (classroom, device), 
	FOREIGN KEY(classroom) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "tablets" VALUES('554ee7a2a83e27de','cf85f14aa75d9bd1499912949ee41d506d1ea39ffe82bc69bfce1cb6700c4478',1,1,1,1.79822818848673510552e+09,'["017e152cbaa4708a", "1c71b112ae5b45b2"]','de2e20cab93b7ae7');
INSERT INTO "tablets" VALUES('554ee7a2a83e27de','0a669d1418a66462e2f1b363c58c708c8c60d6bb7c5c2004f2fdb87ae282009d',2,0,0,1.79822818869096469882e+09,'[]',NULL);
CREATE TABLE teachers (
	classroom TEXT NOT NULL, 
	device TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (classroom, device), 
	FOREIGN KEY(classroom) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "teachers" VALUES('554ee7a2a83e27de','dfaa2569ecfbd52c4f53056105ca89e7a4a9be2e40614b84781383bc90998e76',0);
INSERT INTO "teachers" VALUES('ed1bd74820b86903','99e0a8cf41969ca9b3ac02879964d4dc4872647d7d763f33774a6ae852818c68',0);
CREATE INDEX games_by_household ON games (household, created);
CREATE INDEX attempts_by_child ON attempts (owner, profile, made, skill, outcome);
CREATE INDEX teachers_by_device ON teachers (device);
CREATE INDEX tablets_by_device ON tablets (device);
COMMIT;
