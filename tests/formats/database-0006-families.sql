BEGIN TRANSACTION;
CREATE TABLE actions (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "actions" VALUES('e43b8bfb0b7fa5b9',1,'{"roll": 6}');
INSERT INTO "actions" VALUES('e43b8bfb0b7fa5b9',2,'{"roll": 4}');
INSERT INTO "actions" VALUES('e43b8bfb0b7fa5b9',3,'{"roll": 3}');
INSERT INTO "actions" VALUES('6979646c4c5545f8',1,'{"roll": 3}');
INSERT INTO "actions" VALUES('6979646c4c5545f8',2,'{"roll": 2}');
INSERT INTO "actions" VALUES('6979646c4c5545f8',3,'{"roll": 6}');
INSERT INTO "actions" VALUES('6979646c4c5545f8',4,'{"roll": 6}');
INSERT INTO "actions" VALUES('6979646c4c5545f8',5,'{"roll": 5}');
INSERT INTO "actions" VALUES('6979646c4c5545f8',6,'{"close": true}');
INSERT INTO "actions" VALUES('4e6c0c33d650ce50',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('4e6c0c33d650ce50',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('4e6c0c33d650ce50',3,'{"roll": 3}');
INSERT INTO "actions" VALUES('4e6c0c33d650ce50',4,'{"roll": 2}');
INSERT INTO "actions" VALUES('4e6c0c33d650ce50',5,'{"close": true}');
INSERT INTO "actions" VALUES('9492065d88cff1a7',1,'{"close": true}');
INSERT INTO "actions" VALUES('32520e0843fda86e',1,'{"roll": 4}');
INSERT INTO "actions" VALUES('32520e0843fda86e',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('32520e0843fda86e',3,'{"roll": 2}');
INSERT INTO "actions" VALUES('32520e0843fda86e',4,'{"roll": 2}');
INSERT INTO "actions" VALUES('32520e0843fda86e',5,'{"roll": 6}');
INSERT INTO "actions" VALUES('32520e0843fda86e',6,'{"roll": 5}');
INSERT INTO "actions" VALUES('32520e0843fda86e',7,'{"roll": 2}');
INSERT INTO "actions" VALUES('32520e0843fda86e',8,'{"roll": 3}');
INSERT INTO "actions" VALUES('32520e0843fda86e',9,'{"roll": 3}');
INSERT INTO "actions" VALUES('32520e0843fda86e',10,'{"roll": 4}');
INSERT INTO "actions" VALUES('32520e0843fda86e',11,'{"roll": 2}');
INSERT INTO "actions" VALUES('32520e0843fda86e',12,'{"roll": 4}');
INSERT INTO "actions" VALUES('32520e0843fda86e',13,'{"roll": 2}');
INSERT INTO "actions" VALUES('32520e0843fda86e',14,'{"roll": 3}');
INSERT INTO "actions" VALUES('32520e0843fda86e',15,'{"roll": 3}');
INSERT INTO "actions" VALUES('32520e0843fda86e',16,'{"roll": 5}');
INSERT INTO "actions" VALUES('32520e0843fda86e',17,'{"roll": 5}');
INSERT INTO "actions" VALUES('32520e0843fda86e',18,'{"roll": 2}');
INSERT INTO "actions" VALUES('32520e0843fda86e',19,'{"roll": 6}');
INSERT INTO "actions" VALUES('b2c06530a2cd58b0',1,'{"roll": 5}');
INSERT INTO "actions" VALUES('b2c06530a2cd58b0',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('b2c06530a2cd58b0',3,'{"roll": 5}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',3,'{"roll": 2}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',4,'{"roll": 2}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',5,'{"roll": 2}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',6,'{"roll": 6}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',7,'{"roll": 1}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',8,'{"booth": 30}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',9,'{"roll": 6}');
INSERT INTO "actions" VALUES('c8a98e423de523c0',10,'{"roll": 6}');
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
INSERT INTO "attempts" VALUES('927d39800ce050ab','1e2a0910896913d4','c8a98e423de523c0','hop','watch','[1]','unaided',7,1,1,0,1,1798227596.629);
INSERT INTO "attempts" VALUES('927d39800ce050ab','0c9d871e1e3d694e','c8a98e423de523c0','hop','count','[6]','unaided',9,0,6,0,6,1798227596.648);
INSERT INTO "attempts" VALUES('927d39800ce050ab','1e2a0910896913d4','c8a98e423de523c0','hop','watch','[6]','unaided',10,1,6,0,6,1798227596.658);
CREATE TABLE attendance (
	game TEXT NOT NULL, 
	guest INTEGER NOT NULL, 
	PRIMARY KEY (game, guest), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "attendance" VALUES('e43b8bfb0b7fa5b9',1);
INSERT INTO "attendance" VALUES('6979646c4c5545f8',2);
INSERT INTO "attendance" VALUES('6979646c4c5545f8',3);
INSERT INTO "attendance" VALUES('4e6c0c33d650ce50',2);
INSERT INTO "attendance" VALUES('4e6c0c33d650ce50',3);
INSERT INTO "attendance" VALUES('9492065d88cff1a7',2);
INSERT INTO "attendance" VALUES('32520e0843fda86e',2);
INSERT INTO "attendance" VALUES('32520e0843fda86e',4);
INSERT INTO "attendance" VALUES('b2c06530a2cd58b0',1);
INSERT INTO "attendance" VALUES('b20c3527e0578c8b',2);
CREATE TABLE chosen_notes (
	game TEXT NOT NULL, 
	payment INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (game, payment), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "chosen_notes" VALUES('32520e0843fda86e',0,'[5]');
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
INSERT INTO "classrooms" VALUES('927d39800ce050ab','"Owls"','M9R2W9K6','714b90f37fdd2d8bc5acd7fdc374a14e771628706813e06d69a5fdbf807aba1a','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Zo\u00eb''s Zoo", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}','{"rules": {"starting_cash": [99]}, "own_die": false, "robot": "gentle", "language": "fr", "effects": true, "speech": true, "ends_at": null, "paused": null, "last_round": null}','[]',2,11,1.79822759666236114506e+09);
INSERT INTO "classrooms" VALUES('1bb18bf98bdd11bf','"Owls"','J5R2K9K9','03fadb196c5c66b9ac5e46c4275d5e0f720b0ebde2b635469c76f878aefe46a2','{"format": 2, "name": "Our street", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "own:cccccccccccccccccccccccccccccccc", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}','{"rules": {}, "own_die": false, "robot": "gentle", "language": "en", "effects": true, "speech": true, "ends_at": null, "paused": null, "last_round": null}','[]',0,2,1.79822759671771860122e+09);
CREATE TABLE codes (
	household TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (household, place), 
	UNIQUE (code), 
	FOREIGN KEY(household) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('d4995c4c76db4e19',0,'C7R9F2K5');
INSERT INTO "codes" VALUES('171e9316911c66f0',0,'K9R2P6X2');
CREATE TABLE deleted_profiles (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "deleted_profiles" VALUES('d4995c4c76db4e19','dddddddddddddddd',0);
INSERT INTO "deleted_profiles" VALUES('927d39800ce050ab','386ad2bbb7cee378',0);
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
INSERT INTO "games" VALUES('e43b8bfb0b7fa5b9',3,1,0,0,1.79822759506908583636e+09,1.79822759512804794309e+09,NULL,NULL,NULL,'d4995c4c76db4e19');
INSERT INTO "games" VALUES('6979646c4c5545f8',6,2,1,0,1.79822759513048791883e+09,1.79822759518450951579e+09,NULL,NULL,NULL,'d4995c4c76db4e19');
INSERT INTO "games" VALUES('4e6c0c33d650ce50',5,0,1,0,1.79822759518715310101e+09,1.79822759521206355093e+09,NULL,NULL,NULL,'d4995c4c76db4e19');
INSERT INTO "games" VALUES('9492065d88cff1a7',1,0,1,0,1.79822759521430563926e+09,1.7982275952181446553e+09,NULL,NULL,NULL,'d4995c4c76db4e19');
INSERT INTO "games" VALUES('32520e0843fda86e',19,5,0,0,1.79822759522046232228e+09,1.79822759539108181e+09,0,20,NULL,'d4995c4c76db4e19');
INSERT INTO "games" VALUES('b2c06530a2cd58b0',3,3,0,0,1.79822759540616345405e+09,1.79822759545707154277e+09,NULL,NULL,1,'171e9316911c66f0');
INSERT INTO "games" VALUES('b20c3527e0578c8b',0,1,0,1,1.79822759546217846872e+09,1.79822759548363757132e+09,NULL,NULL,NULL,'171e9316911c66f0');
INSERT INTO "games" VALUES('eba52c3d8646616c',0,0,0,0,1.79822759548827672002e+09,1.79822759548827672002e+09,NULL,NULL,NULL,'96242805786d11ca');
INSERT INTO "games" VALUES('c8a98e423de523c0',10,3,0,0,1.79822759657127833362e+09,1.7982275966584496498e+09,NULL,NULL,NULL,'59000cce2f58cf3b');
INSERT INTO "games" VALUES('9fa394ce0ecc7e5d',0,0,0,0,1.79822759670289564126e+09,1.79822759670289564126e+09,NULL,NULL,NULL,'4e11fbf4b1e8d916');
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
INSERT INTO "guests" VALUES('d4995c4c76db4e19',1,'9af51066e770e1c55d8a6b0ff0bdabd0a4702b29d256d5add4494c8b3037a1d4',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('d4995c4c76db4e19',2,'d9c60b041c780ac772859a48facff69e8e6baddf1ff4e6adf379cdd9ecb2a4a4',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('d4995c4c76db4e19',4,'a86415af1978a00e11fefdb1aeb858af741f5eeb43d705713c589bbc7fb4e826',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('d4995c4c76db4e19',5,'9e71f436a87be0a37f6808c0b3088bb73f3a4d3ac4bf03c830aec021d2148b63',0,0,'32520e0843fda86e',1,0);
INSERT INTO "guests" VALUES('171e9316911c66f0',1,'44646df9e01bb0c2417a381cffb425a8b883111d7f9d45822dc45d470421afef',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('171e9316911c66f0',2,'d9c60b041c780ac772859a48facff69e8e6baddf1ff4e6adf379cdd9ecb2a4a4',1,1,NULL,NULL,0);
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
INSERT INTO "households" VALUES('d4995c4c76db4e19','0a0df59dfa23183eb913cb0c49f2374f5221f2759ef082b5c0d07f2ccbef1424','32520e0843fda86e',6,30,1.7982275960686898231e+09,'b72eef18aeff2fab97c666833cdf7c17c99c5b69736ba63fc4d98ba55565b6d4','6979646c4c5545f8',1.79822849606868982318e+09,NULL);
INSERT INTO "households" VALUES('171e9316911c66f0','bfe683faaafc0447a483a812c748dffb5318db422dbd2f308b5fb001b126da54','b20c3527e0578c8b',3,7,1.79822759548363757132e+09,NULL,NULL,NULL,NULL);
INSERT INTO "households" VALUES('96242805786d11ca','d9c60b041c780ac772859a48facff69e8e6baddf1ff4e6adf379cdd9ecb2a4a4','eba52c3d8646616c',1,1,1.79822759548827672002e+09,NULL,NULL,NULL,NULL);
INSERT INTO "households" VALUES('59000cce2f58cf3b','47f3779b037953206c742917f4f5873340ff86927b5bba78ea202458590af755 927d39800ce050ab','c8a98e423de523c0',1,3,1.79822759665412807471e+09,NULL,NULL,NULL,'927d39800ce050ab');
INSERT INTO "households" VALUES('4e11fbf4b1e8d916','d994a9d2061620ecff48388ac915010dc0975663accecfc4e047d13c09d47644','9fa394ce0ecc7e5d',1,4,1.79822759672250342367e+09,NULL,NULL,NULL,NULL);
CREATE TABLE parks (
	household TEXT NOT NULL, 
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (household, id), 
	FOREIGN KEY(household) REFERENCES households (id)
);
INSERT INTO "parks" VALUES('4e11fbf4b1e8d916','11111111111111111111111111111111',3,1.79822759672250342367e+09,'{"format": 2, "name": "J\u00f3zefina''s street", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "own:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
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
	PRIMARY KEY (kind, holder, id)
);
INSERT INTO "picture_uses" VALUES('game','9fa394ce0ecc7e5d','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','4310b531e37998cda8dca9ca4f96e840edbe43c5ea8d3ef9783882d9287788ba');
INSERT INTO "picture_uses" VALUES('lesson','1bb18bf98bdd11bf','cccccccccccccccccccccccccccccccc','ae55eaf91d1fedc68ddeec3c9cd32ba98889252b8081a27fb45ab1df7c3fef0d');
INSERT INTO "picture_uses" VALUES('park','4e11fbf4b1e8d916/11111111111111111111111111111111','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','eafc8bf735e491b79c609774a163773ed4e342b6b952fd6cfcb1b0d3a704d7d5');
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
INSERT INTO "practice" VALUES('32520e0843fda86e','pay',0,0,'helped',NULL,0);
INSERT INTO "practice" VALUES('32520e0843fda86e','hop',2,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('c8a98e423de523c0','hop',7,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('c8a98e423de523c0','hop',9,0,'unaided',NULL,0);
INSERT INTO "practice" VALUES('c8a98e423de523c0','hop',10,1,'unaided',NULL,0);
CREATE TABLE preferences (
	device TEXT NOT NULL, 
	body TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "preferences" VALUES('0a0df59dfa23183eb913cb0c49f2374f5221f2759ef082b5c0d07f2ccbef1424','{"language":"de","speech":false,"names":["Zo\u00eb \u674e"]}',1.79822759549528455734e+09);
INSERT INTO "preferences" VALUES('d9c60b041c780ac772859a48facff69e8e6baddf1ff4e6adf379cdd9ecb2a4a4','{"language":"fr","speech":false,"names":["Zo\u00eb \u674e"]}',1.79822759550000905994e+09);
INSERT INTO "preferences" VALUES('9e71f436a87be0a37f6808c0b3088bb73f3a4d3ac4bf03c830aec021d2148b63','{"language":"es","speech":false,"names":["Zo\u00eb \u674e"]}',1.79822759550328826905e+09);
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
INSERT INTO "profiles" VALUES('d4995c4c76db4e19','aaaaaaaaaaaaaaaa','braids','"Ada"','pay','[["balloon-stand", 1798227595.2204623], ["train", 1798227595.2204623], ["fireworks", 1798227595.2204623], ["paddle-boats", 1798227595.2204623], ["miniature-golf", 1798227595.2204623]]','[]',0,NULL,0);
INSERT INTO "profiles" VALUES('d4995c4c76db4e19','bbbbbbbbbbbbbbbb','fox','"Ben"','watch','[["puppet-show", 1798227595.2204623], ["rest-rooms", 1798227595.2204623], ["paddle-boats", 1798227595.2204623], ["loop-the-loop", 1798227595.2204623]]','["first-fee"]',1,2,0);
INSERT INTO "profiles" VALUES('927d39800ce050ab','0c9d871e1e3d694e','puffs','"Zo\u00eb \u674e"','count','[["puppet-show", 1798227596.5712783]]','[]',0,NULL,1);
INSERT INTO "profiles" VALUES('927d39800ce050ab','1e2a0910896913d4','braids','"Sam"','watch','[["magic-show", 1798227596.5712783]]','[]',1,NULL,0);
INSERT INTO "profiles" VALUES('927d39800ce050ab','2c7399dba858a143','cap','"Sam"','watch','[]','[]',2,NULL,0);
INSERT INTO "profiles" VALUES('1bb18bf98bdd11bf','0813f24e902cd76d','puffs','"Sam"','watch','[]','[]',0,NULL,0);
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
INSERT INTO "seats" VALUES('e43b8bfb0b7fa5b9',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('e43b8bfb0b7fa5b9',1,'watch',NULL,NULL,1,NULL,NULL,0);
INSERT INTO "seats" VALUES('6979646c4c5545f8',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('6979646c4c5545f8',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('6979646c4c5545f8',2,'watch',NULL,NULL,3,NULL,NULL,0);
INSERT INTO "seats" VALUES('4e6c0c33d650ce50',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('4e6c0c33d650ce50',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('4e6c0c33d650ce50',2,'watch',NULL,NULL,3,NULL,NULL,0);
INSERT INTO "seats" VALUES('9492065d88cff1a7',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('9492065d88cff1a7',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('9492065d88cff1a7',2,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('32520e0843fda86e',0,'pay',NULL,NULL,0,'braids','aaaaaaaaaaaaaaaa',0);
INSERT INTO "seats" VALUES('32520e0843fda86e',1,'watch',NULL,NULL,2,'fox','bbbbbbbbbbbbbbbb',0);
INSERT INTO "seats" VALUES('32520e0843fda86e',2,'watch','sharp',NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('b2c06530a2cd58b0',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('b2c06530a2cd58b0',1,'watch',NULL,'bot',1,NULL,NULL,0);
INSERT INTO "seats" VALUES('b20c3527e0578c8b',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('b20c3527e0578c8b',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('b20c3527e0578c8b',2,'watch',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('eba52c3d8646616c',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('eba52c3d8646616c',1,'watch','sharp',NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('c8a98e423de523c0',0,'count',NULL,NULL,0,'puffs','0c9d871e1e3d694e',1);
INSERT INTO "seats" VALUES('c8a98e423de523c0',1,'watch',NULL,NULL,0,'braids','1e2a0910896913d4',0);
INSERT INTO "seats" VALUES('9fa394ce0ecc7e5d',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('9fa394ce0ecc7e5d',1,'watch',NULL,NULL,0,NULL,NULL,0);
CREATE TABLE setups (
	game TEXT NOT NULL, 
	record TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "setups" VALUES('e43b8bfb0b7fa5b9','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["free-booth:green", "go-to:30", "go-to:29", "go-to:24", "free-booth:light-blue", "go-to:13", "go-to:14", "free-booth:purple", "free-booth:magenta", "free-booth:yellow", "free-booth:orange", "free-booth:yellow", "free-booth:light-blue", "free-booth:dark-blue", "go-to:26", "go-to:21", "free-booth:magenta", "free-booth:green", "free-booth:red", "free-booth:orange", "go-to:8", "free-booth:dark-blue", "go-to:0", "free-booth:red", "go-to:5"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('6979646c4c5545f8','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:magenta", "go-to:8", "free-booth:light-blue", "go-to:13", "free-booth:magenta", "go-to:14", "free-booth:dark-blue", "free-booth:dark-blue", "go-to:29", "free-booth:yellow", "free-booth:orange", "go-to:5", "free-booth:red", "go-to:30", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:light-blue", "go-to:24", "go-to:21", "free-booth:orange", "go-to:0", "go-to:26", "free-booth:red", "free-booth:purple"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('4e6c0c33d650ce50','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["go-to:29", "free-booth:magenta", "go-to:26", "go-to:21", "free-booth:orange", "free-booth:dark-blue", "free-booth:light-blue", "go-to:14", "free-booth:dark-blue", "free-booth:light-blue", "go-to:0", "go-to:30", "go-to:13", "go-to:24", "free-booth:red", "free-booth:green", "free-booth:green", "free-booth:magenta", "free-booth:yellow", "free-booth:orange", "free-booth:purple", "go-to:8", "free-booth:red", "go-to:5", "free-booth:yellow"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('9492065d88cff1a7','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:magenta", "free-booth:yellow", "free-booth:red", "free-booth:green", "go-to:0", "go-to:21", "go-to:5", "free-booth:magenta", "free-booth:purple", "go-to:13", "free-booth:red", "free-booth:yellow", "go-to:30", "free-booth:light-blue", "go-to:14", "free-booth:dark-blue", "free-booth:orange", "go-to:24", "free-booth:light-blue", "free-booth:dark-blue", "go-to:26", "go-to:29", "free-booth:orange", "free-booth:green", "go-to:8"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('32520e0843fda86e','{"format": 1, "rules": {"starting_cash": [99, 99, 99], "safe_booths": true}, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["go-to:14", "go-to:8", "go-to:30", "free-booth:purple", "go-to:24", "free-booth:orange", "free-booth:light-blue", "free-booth:yellow", "free-booth:yellow", "free-booth:dark-blue", "free-booth:dark-blue", "go-to:21", "free-booth:red", "free-booth:magenta", "go-to:5", "free-booth:red", "free-booth:green", "free-booth:magenta", "go-to:0", "go-to:13", "free-booth:green", "go-to:26", "free-booth:light-blue", "go-to:29", "free-booth:orange"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('b2c06530a2cd58b0','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["free-booth:purple", "free-booth:light-blue", "free-booth:orange", "free-booth:orange", "go-to:21", "free-booth:magenta", "free-booth:green", "free-booth:dark-blue", "free-booth:green", "free-booth:red", "free-booth:yellow", "go-to:8", "go-to:13", "free-booth:magenta", "go-to:29", "free-booth:dark-blue", "free-booth:yellow", "go-to:26", "go-to:0", "go-to:5", "free-booth:red", "go-to:24", "go-to:30", "go-to:14", "free-booth:light-blue"], "actions": []}','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "J\u00f3zefina''s swings", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('b20c3527e0578c8b','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["go-to:24", "go-to:5", "free-booth:orange", "go-to:26", "free-booth:yellow", "free-booth:red", "free-booth:light-blue", "go-to:14", "go-to:30", "free-booth:dark-blue", "go-to:29", "free-booth:purple", "free-booth:green", "free-booth:magenta", "go-to:13", "free-booth:orange", "free-booth:magenta", "go-to:8", "free-booth:dark-blue", "free-booth:yellow", "go-to:0", "free-booth:green", "free-booth:red", "free-booth:light-blue", "go-to:21"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('eba52c3d8646616c','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["free-booth:magenta", "free-booth:orange", "go-to:5", "go-to:21", "free-booth:red", "go-to:14", "go-to:29", "free-booth:purple", "free-booth:red", "free-booth:light-blue", "free-booth:dark-blue", "go-to:8", "free-booth:dark-blue", "go-to:0", "free-booth:yellow", "go-to:24", "go-to:13", "free-booth:green", "free-booth:yellow", "free-booth:light-blue", "free-booth:orange", "free-booth:magenta", "go-to:30", "go-to:26", "free-booth:green"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('c8a98e423de523c0','{"format": 1, "rules": {"starting_cash": [99, 99]}, "players": [{"name": "Zo\u00eb \u674e", "car": "red"}, {"name": "Sam", "car": "blue"}], "deck": ["free-booth:dark-blue", "go-to:14", "free-booth:dark-blue", "go-to:13", "free-booth:red", "go-to:29", "go-to:0", "go-to:24", "go-to:30", "free-booth:orange", "go-to:5", "go-to:21", "free-booth:purple", "free-booth:green", "free-booth:magenta", "free-booth:yellow", "free-booth:orange", "free-booth:magenta", "free-booth:green", "go-to:8", "free-booth:yellow", "free-booth:light-blue", "free-booth:red", "go-to:26", "free-booth:light-blue"], "actions": []}','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Zo\u00eb''s Zoo", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('9fa394ce0ecc7e5d','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["free-booth:dark-blue", "free-booth:yellow", "go-to:29", "go-to:14", "free-booth:red", "go-to:21", "go-to:5", "go-to:24", "go-to:13", "free-booth:green", "go-to:0", "go-to:8", "free-booth:yellow", "free-booth:purple", "free-booth:dark-blue", "go-to:30", "free-booth:magenta", "free-booth:orange", "free-booth:light-blue", "free-booth:orange", "go-to:26", "free-booth:red", "free-booth:magenta", "free-booth:green", "free-booth:light-blue"], "actions": []}','{"format": 2, "name": "Our street", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "own:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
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
INSERT INTO "tablets" VALUES('927d39800ce050ab','47f3779b037953206c742917f4f5873340ff86927b5bba78ea202458590af755',1,1,1,1.79822759657127833362e+09,'["0c9d871e1e3d694e", "1e2a0910896913d4"]','c8a98e423de523c0');
INSERT INTO "tablets" VALUES('927d39800ce050ab','4816da5322bc2ecf7ac468561d386b83dc80954da975580bda5a1621ee5fa500',2,0,0,1.79822759666236114506e+09,'[]',NULL);
CREATE TABLE teachers (
	classroom TEXT NOT NULL, 
	device TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (classroom, device), 
	FOREIGN KEY(classroom) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "teachers" VALUES('927d39800ce050ab','c569f1f9b3689057dde76e04d3ca0032c634461b940313039aac572c382537c7',0);
INSERT INTO "teachers" VALUES('1bb18bf98bdd11bf','d994a9d2061620ecff48388ac915010dc0975663accecfc4e047d13c09d47644',0);
CREATE INDEX games_by_household ON games (household, created);
CREATE INDEX attempts_by_child ON attempts (owner, profile, made, skill, outcome);
CREATE INDEX teachers_by_device ON teachers (device);
CREATE INDEX tablets_by_device ON tablets (device);
COMMIT;
