BEGIN TRANSACTION;
CREATE TABLE actions (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "actions" VALUES('8b6663ba8f465c92',1,'{"roll": 5}');
INSERT INTO "actions" VALUES('8b6663ba8f465c92',2,'{"roll": 6}');
INSERT INTO "actions" VALUES('8b6663ba8f465c92',3,'{"roll": 1}');
INSERT INTO "actions" VALUES('48e38da322b0993c',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('48e38da322b0993c',2,'{"roll": 2}');
INSERT INTO "actions" VALUES('48e38da322b0993c',3,'{"roll": 6}');
INSERT INTO "actions" VALUES('48e38da322b0993c',4,'{"roll": 6}');
INSERT INTO "actions" VALUES('48e38da322b0993c',5,'{"roll": 2}');
INSERT INTO "actions" VALUES('48e38da322b0993c',6,'{"close": true}');
INSERT INTO "actions" VALUES('78d456aec75cfc16',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('78d456aec75cfc16',2,'{"roll": 2}');
INSERT INTO "actions" VALUES('78d456aec75cfc16',3,'{"roll": 6}');
INSERT INTO "actions" VALUES('78d456aec75cfc16',4,'{"roll": 3}');
INSERT INTO "actions" VALUES('78d456aec75cfc16',5,'{"close": true}');
INSERT INTO "actions" VALUES('02a04f0d15470145',1,'{"close": true}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',2,'{"roll": 2}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',3,'{"roll": 2}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',4,'{"roll": 2}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',5,'{"roll": 2}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',6,'{"roll": 3}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',7,'{"roll": 1}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',8,'{"roll": 6}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',9,'{"roll": 5}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',10,'{"roll": 4}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',11,'{"roll": 2}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',12,'{"roll": 3}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',13,'{"booth": 14}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',14,'{"roll": 3}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',15,'{"roll": 3}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',16,'{"roll": 3}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',17,'{"roll": 1}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',18,'{"roll": 1}');
INSERT INTO "actions" VALUES('4ca57f753dd23ddc',19,'{"roll": 1}');
INSERT INTO "actions" VALUES('9a9f53c90e06a5cf',1,'{"roll": 3}');
INSERT INTO "actions" VALUES('9a9f53c90e06a5cf',2,'{"roll": 4}');
INSERT INTO "actions" VALUES('9a9f53c90e06a5cf',3,'{"roll": 1}');
INSERT INTO "actions" VALUES('9a9f53c90e06a5cf',4,'{"booth": 22}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',1,'{"roll": 5}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',3,'{"roll": 5}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',4,'{"roll": 2}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',5,'{"roll": 6}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',6,'{"roll": 3}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',7,'{"roll": 3}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',8,'{"roll": 3}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',9,'{"roll": 5}');
INSERT INTO "actions" VALUES('a3565b9e21b8649a',10,'{"roll": 4}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "attempts" VALUES('2e5ce8a868ec1243','01191d21c64fac65','a3565b9e21b8649a','hop','count','[5]','unaided',3,0,5,0,5,1798214107.537);
INSERT INTO "attempts" VALUES('2e5ce8a868ec1243','01191d21c64fac65','a3565b9e21b8649a','hop','count','[2]','unaided',4,0,2,0,2,1798214107.593);
INSERT INTO "attempts" VALUES('2e5ce8a868ec1243','1a085829c169d6df','a3565b9e21b8649a','hop','watch','[6]','unaided',5,1,6,0,6,1798214107.646);
INSERT INTO "attempts" VALUES('2e5ce8a868ec1243','01191d21c64fac65','a3565b9e21b8649a','hop','count','[3]','unaided',6,0,3,0,3,1798214107.691);
INSERT INTO "attempts" VALUES('2e5ce8a868ec1243','1a085829c169d6df','a3565b9e21b8649a','hop','watch','[3]','unaided',7,1,3,0,3,1798214107.732);
INSERT INTO "attempts" VALUES('2e5ce8a868ec1243','1a085829c169d6df','a3565b9e21b8649a','hop','watch','[3]','unaided',8,1,3,0,3,1798214107.781);
INSERT INTO "attempts" VALUES('2e5ce8a868ec1243','01191d21c64fac65','a3565b9e21b8649a','hop','count','[5]','unaided',9,0,5,0,5,1798214107.836);
INSERT INTO "attempts" VALUES('2e5ce8a868ec1243','1a085829c169d6df','a3565b9e21b8649a','hop','watch','[4]','unaided',10,1,4,0,4,1798214107.935);
CREATE TABLE attendance (
	game TEXT NOT NULL, 
	guest INTEGER NOT NULL, 
	PRIMARY KEY (game, guest), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "attendance" VALUES('8b6663ba8f465c92',1);
INSERT INTO "attendance" VALUES('48e38da322b0993c',2);
INSERT INTO "attendance" VALUES('48e38da322b0993c',3);
INSERT INTO "attendance" VALUES('78d456aec75cfc16',2);
INSERT INTO "attendance" VALUES('78d456aec75cfc16',3);
INSERT INTO "attendance" VALUES('02a04f0d15470145',2);
INSERT INTO "attendance" VALUES('4ca57f753dd23ddc',2);
INSERT INTO "attendance" VALUES('4ca57f753dd23ddc',4);
INSERT INTO "attendance" VALUES('9a9f53c90e06a5cf',1);
INSERT INTO "attendance" VALUES('3650058b58339066',2);
CREATE TABLE chosen_notes (
	game TEXT NOT NULL, 
	payment INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (game, payment), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "chosen_notes" VALUES('4ca57f753dd23ddc',2,'[5]');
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
INSERT INTO "classrooms" VALUES('2e5ce8a868ec1243','"Owls"','M5F8W8R7','1b237376a65c488824cfbf1a5a2e2f621168d59fa8fcb98d971ab2155ef4bb6b','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Zo\u00eb''s Zoo", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}','{"rules": {"starting_cash": [99]}, "own_die": false, "robot": "gentle", "language": "fr", "effects": true, "speech": false, "ends_at": null, "paused": null, "last_round": null}','[]',2,15,1.79821410797598743441e+09);
CREATE TABLE codes (
	household TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (household, place), 
	UNIQUE (code), 
	FOREIGN KEY(household) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('facac9565cad426b',0,'X9X2H8C2');
INSERT INTO "codes" VALUES('2a6721dd1d09958b',0,'P9F2X5K5');
CREATE TABLE deleted_profiles (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "deleted_profiles" VALUES('facac9565cad426b','dddddddddddddddd',0);
INSERT INTO "deleted_profiles" VALUES('2e5ce8a868ec1243','369eb7b0f5ca8e03',0);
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
INSERT INTO "games" VALUES('8b6663ba8f465c92',3,1,0,0,1.79821410035807633396e+09,1.79821410060353732108e+09,NULL,NULL,NULL,'facac9565cad426b');
INSERT INTO "games" VALUES('48e38da322b0993c',6,2,1,0,1.79821410061800622936e+09,1.79821410091501522067e+09,NULL,NULL,NULL,'facac9565cad426b');
INSERT INTO "games" VALUES('78d456aec75cfc16',5,0,1,0,1.79821410094172644614e+09,1.79821410108683156971e+09,NULL,NULL,NULL,'facac9565cad426b');
INSERT INTO "games" VALUES('02a04f0d15470145',1,0,1,0,1.79821410110489225383e+09,1.79821410111876916885e+09,NULL,NULL,NULL,'facac9565cad426b');
INSERT INTO "games" VALUES('4ca57f753dd23ddc',19,5,0,0,1798214101.12991,1.79821410174918246268e+09,0,20,NULL,'facac9565cad426b');
INSERT INTO "games" VALUES('9a9f53c90e06a5cf',4,3,0,0,1.79821410182361483571e+09,1.79821410203082466131e+09,NULL,NULL,1,'2a6721dd1d09958b');
INSERT INTO "games" VALUES('3650058b58339066',0,1,0,1,1.79821410205761981005e+09,1.79821410216423296923e+09,NULL,NULL,NULL,'2a6721dd1d09958b');
INSERT INTO "games" VALUES('994ad72627a630cc',0,0,0,0,1798214102.19211,1798214102.19211,NULL,NULL,NULL,'2077fc5fb845a861');
INSERT INTO "games" VALUES('a3565b9e21b8649a',10,8,0,0,1.79821410734401297571e+09,1.79821410793485832214e+09,NULL,NULL,NULL,'e07faee325537128');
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
INSERT INTO "guests" VALUES('facac9565cad426b',1,'c1eeb7bc0af5bb9cf19c37f9635d813a8e6d9bbc3d4f992cd338f7a9347716e3',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('facac9565cad426b',2,'e8c7b938f99980a8c88b6db6d498a748202b76bda238360fade3863d7a210eb3',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('facac9565cad426b',4,'72c5b834fcad78b063c4d62e41d5eaba6e8ccb66b911fa929e4dad2f5d9b8153',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('facac9565cad426b',5,'c0e962b60e005d513083c751577f690f2a562c805ed2e5e45aef891dc7966278',0,0,'4ca57f753dd23ddc',1,0);
INSERT INTO "guests" VALUES('2a6721dd1d09958b',1,'0303adf4df3696df64676fc7f007c7be10db41e77b36a58c23e6363ca6de4842',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('2a6721dd1d09958b',2,'e8c7b938f99980a8c88b6db6d498a748202b76bda238360fade3863d7a210eb3',1,1,NULL,NULL,0);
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
INSERT INTO "households" VALUES('facac9565cad426b','43b632299c33b01805e38e3b7713c4fb66cd2d4a6e1d831f19b6d5adf88d05fd','4ca57f753dd23ddc',6,26,1.7982141040044739246e+09,'f74988d0990672edbabb66429a0f9228f6e1d5052fee6c3a1b681f245fd3c4ff','48e38da322b0993c',1.79821500400447392459e+09,NULL);
INSERT INTO "households" VALUES('2a6721dd1d09958b','4d62d2a86345ba429adb9481c54eeb1afb1f1ed17d336f8068ac15eed022f2fa','3650058b58339066',3,7,1.79821410216423296923e+09,NULL,NULL,NULL,NULL);
INSERT INTO "households" VALUES('2077fc5fb845a861','e8c7b938f99980a8c88b6db6d498a748202b76bda238360fade3863d7a210eb3','994ad72627a630cc',1,1,1798214102.19211,NULL,NULL,NULL,NULL);
INSERT INTO "households" VALUES('e07faee325537128','b369275988a85a32f549b026781382e58fb76e93b80566eab6e7d75756cd7d8b 2e5ce8a868ec1243','a3565b9e21b8649a',1,7,1.79821410780519843099e+09,NULL,NULL,NULL,'2e5ce8a868ec1243');
CREATE TABLE practice (
	game TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	outcome TEXT DEFAULT 'unaided' NOT NULL, first_answer INTEGER, help INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (game, skill, step), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES('4ca57f753dd23ddc','pay',2,0,'helped',NULL,0);
INSERT INTO "practice" VALUES('4ca57f753dd23ddc','hop',2,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('a3565b9e21b8649a','hop',3,0,'unaided',NULL,0);
INSERT INTO "practice" VALUES('a3565b9e21b8649a','hop',4,0,'unaided',NULL,0);
INSERT INTO "practice" VALUES('a3565b9e21b8649a','hop',5,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('a3565b9e21b8649a','hop',6,0,'unaided',NULL,0);
INSERT INTO "practice" VALUES('a3565b9e21b8649a','hop',7,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('a3565b9e21b8649a','hop',8,1,'unaided',NULL,0);
INSERT INTO "practice" VALUES('a3565b9e21b8649a','hop',9,0,'unaided',NULL,0);
INSERT INTO "practice" VALUES('a3565b9e21b8649a','hop',10,1,'unaided',NULL,0);
CREATE TABLE preferences (
	device TEXT NOT NULL, 
	body TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "preferences" VALUES('43b632299c33b01805e38e3b7713c4fb66cd2d4a6e1d831f19b6d5adf88d05fd','{"language":"de","speech":false,"names":["Zo\u00eb \u674e"]}',1.79821410222302651401e+09);
INSERT INTO "preferences" VALUES('e8c7b938f99980a8c88b6db6d498a748202b76bda238360fade3863d7a210eb3','{"language":"fr","speech":false,"names":["Zo\u00eb \u674e"]}',1.79821410224705886837e+09);
INSERT INTO "preferences" VALUES('c0e962b60e005d513083c751577f690f2a562c805ed2e5e45aef891dc7966278','{"language":"es","speech":false,"names":["Zo\u00eb \u674e"]}',1.7982141022815291882e+09);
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
INSERT INTO "profiles" VALUES('facac9565cad426b','aaaaaaaaaaaaaaaa','braids','"Ada"','pay','[["balloon-stand", 1798214101.12991], ["train", 1798214101.12991], ["fireworks", 1798214101.12991]]','[]',0,NULL,0);
INSERT INTO "profiles" VALUES('facac9565cad426b','bbbbbbbbbbbbbbbb','fox','"Ben"','watch','[["puppet-show", 1798214101.12991], ["rest-rooms", 1798214101.12991]]','["first-fee"]',1,2,0);
INSERT INTO "profiles" VALUES('2e5ce8a868ec1243','01191d21c64fac65','puffs','"Zo\u00eb \u674e"','count','[["train", 1798214107.344013], ["magic-show", 1798214107.344013], ["rest-rooms", 1798214107.344013], ["miniature-golf", 1798214107.344013]]','[]',0,NULL,1);
INSERT INTO "profiles" VALUES('2e5ce8a868ec1243','1a085829c169d6df','braids','"Sam"','watch','[["puppet-show", 1798214107.344013], ["train", 1798214107.344013]]','[]',1,NULL,0);
INSERT INTO "profiles" VALUES('2e5ce8a868ec1243','2dcf187f433c2d33','cap','"Sam"','watch','[]','[]',2,NULL,0);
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
INSERT INTO "seats" VALUES('8b6663ba8f465c92',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('8b6663ba8f465c92',1,'watch',NULL,NULL,1,NULL,NULL,0);
INSERT INTO "seats" VALUES('48e38da322b0993c',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('48e38da322b0993c',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('48e38da322b0993c',2,'watch',NULL,NULL,3,NULL,NULL,0);
INSERT INTO "seats" VALUES('78d456aec75cfc16',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('78d456aec75cfc16',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('78d456aec75cfc16',2,'watch',NULL,NULL,3,NULL,NULL,0);
INSERT INTO "seats" VALUES('02a04f0d15470145',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('02a04f0d15470145',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('02a04f0d15470145',2,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('4ca57f753dd23ddc',0,'pay',NULL,NULL,0,'braids','aaaaaaaaaaaaaaaa',0);
INSERT INTO "seats" VALUES('4ca57f753dd23ddc',1,'watch',NULL,NULL,2,'fox','bbbbbbbbbbbbbbbb',0);
INSERT INTO "seats" VALUES('4ca57f753dd23ddc',2,'watch','sharp',NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('9a9f53c90e06a5cf',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('9a9f53c90e06a5cf',1,'watch',NULL,'bot',1,NULL,NULL,0);
INSERT INTO "seats" VALUES('3650058b58339066',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('3650058b58339066',1,'watch',NULL,NULL,2,NULL,NULL,0);
INSERT INTO "seats" VALUES('3650058b58339066',2,'watch',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('994ad72627a630cc',0,'watch',NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES('994ad72627a630cc',1,'watch','sharp',NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('a3565b9e21b8649a',0,'count',NULL,NULL,0,'puffs','01191d21c64fac65',1);
INSERT INTO "seats" VALUES('a3565b9e21b8649a',1,'watch',NULL,NULL,0,'braids','1a085829c169d6df',0);
CREATE TABLE setups (
	game TEXT NOT NULL, 
	record TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "setups" VALUES('8b6663ba8f465c92','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["go-to:8", "go-to:26", "free-booth:light-blue", "free-booth:dark-blue", "free-booth:green", "go-to:14", "go-to:13", "free-booth:yellow", "go-to:21", "free-booth:magenta", "free-booth:red", "free-booth:yellow", "go-to:0", "go-to:30", "free-booth:green", "free-booth:orange", "free-booth:purple", "go-to:24", "go-to:29", "free-booth:dark-blue", "free-booth:red", "go-to:5", "free-booth:orange", "free-booth:magenta", "free-booth:light-blue"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('48e38da322b0993c','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["go-to:5", "free-booth:magenta", "free-booth:light-blue", "go-to:13", "go-to:26", "go-to:21", "go-to:24", "free-booth:orange", "free-booth:magenta", "free-booth:red", "free-booth:red", "go-to:30", "free-booth:light-blue", "free-booth:orange", "free-booth:yellow", "free-booth:green", "go-to:29", "go-to:8", "go-to:0", "free-booth:purple", "free-booth:yellow", "go-to:14", "free-booth:dark-blue", "free-booth:dark-blue", "free-booth:green"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('78d456aec75cfc16','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:green", "free-booth:dark-blue", "free-booth:yellow", "go-to:21", "free-booth:purple", "free-booth:red", "go-to:13", "free-booth:yellow", "go-to:0", "free-booth:orange", "free-booth:dark-blue", "go-to:8", "free-booth:red", "free-booth:magenta", "free-booth:magenta", "free-booth:light-blue", "free-booth:orange", "go-to:30", "go-to:29", "go-to:5", "free-booth:green", "free-booth:light-blue", "go-to:26", "go-to:24", "go-to:14"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('02a04f0d15470145','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:green", "free-booth:dark-blue", "go-to:21", "free-booth:green", "free-booth:magenta", "free-booth:orange", "go-to:13", "go-to:26", "go-to:24", "go-to:14", "free-booth:magenta", "free-booth:yellow", "free-booth:red", "free-booth:dark-blue", "free-booth:orange", "go-to:8", "free-booth:purple", "free-booth:light-blue", "free-booth:yellow", "go-to:30", "go-to:5", "go-to:29", "free-booth:red", "go-to:0", "free-booth:light-blue"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('4ca57f753dd23ddc','{"format": 1, "rules": {"starting_cash": [99, 99, 99], "safe_booths": true}, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["go-to:24", "free-booth:orange", "free-booth:yellow", "free-booth:light-blue", "go-to:0", "free-booth:green", "go-to:14", "go-to:13", "free-booth:red", "free-booth:green", "go-to:21", "free-booth:dark-blue", "free-booth:light-blue", "free-booth:dark-blue", "go-to:8", "go-to:29", "free-booth:orange", "free-booth:red", "go-to:26", "free-booth:purple", "go-to:5", "free-booth:magenta", "free-booth:yellow", "go-to:30", "free-booth:magenta"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('9a9f53c90e06a5cf','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["free-booth:yellow", "free-booth:red", "free-booth:green", "go-to:29", "free-booth:purple", "go-to:8", "go-to:24", "free-booth:magenta", "free-booth:dark-blue", "free-booth:orange", "free-booth:dark-blue", "go-to:21", "go-to:30", "free-booth:yellow", "go-to:5", "free-booth:light-blue", "free-booth:magenta", "go-to:26", "go-to:13", "free-booth:red", "free-booth:light-blue", "free-booth:orange", "free-booth:green", "go-to:14", "go-to:0"], "actions": []}','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "J\u00f3zefina''s swings", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('3650058b58339066','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:dark-blue", "go-to:8", "go-to:5", "go-to:24", "go-to:0", "go-to:26", "free-booth:green", "go-to:13", "go-to:21", "free-booth:orange", "free-booth:red", "free-booth:yellow", "go-to:30", "free-booth:dark-blue", "free-booth:light-blue", "free-booth:light-blue", "free-booth:orange", "go-to:29", "free-booth:magenta", "free-booth:green", "free-booth:purple", "free-booth:red", "go-to:14", "free-booth:magenta", "free-booth:yellow"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('994ad72627a630cc','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["free-booth:green", "go-to:5", "go-to:30", "free-booth:orange", "free-booth:magenta", "go-to:21", "free-booth:green", "go-to:0", "free-booth:light-blue", "go-to:8", "free-booth:red", "free-booth:dark-blue", "free-booth:light-blue", "go-to:14", "go-to:13", "free-booth:purple", "go-to:24", "free-booth:yellow", "free-booth:dark-blue", "free-booth:yellow", "go-to:26", "free-booth:orange", "go-to:29", "free-booth:red", "free-booth:magenta"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('a3565b9e21b8649a','{"format": 1, "rules": {"starting_cash": [99, 99]}, "players": [{"name": "Zo\u00eb \u674e", "car": "red"}, {"name": "Sam", "car": "blue"}], "deck": ["go-to:29", "free-booth:magenta", "go-to:0", "go-to:13", "free-booth:yellow", "free-booth:purple", "go-to:24", "go-to:30", "go-to:21", "go-to:8", "free-booth:light-blue", "free-booth:orange", "free-booth:yellow", "free-booth:dark-blue", "free-booth:orange", "free-booth:magenta", "go-to:26", "free-booth:red", "go-to:5", "free-booth:green", "free-booth:dark-blue", "go-to:14", "free-booth:red", "free-booth:green", "free-booth:light-blue"], "actions": []}','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Zo\u00eb''s Zoo", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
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
INSERT INTO "tablets" VALUES('2e5ce8a868ec1243','b369275988a85a32f549b026781382e58fb76e93b80566eab6e7d75756cd7d8b',1,1,1,1.79821410734401297571e+09,'["01191d21c64fac65", "1a085829c169d6df"]','a3565b9e21b8649a');
INSERT INTO "tablets" VALUES('2e5ce8a868ec1243','c2e722fe824fa444714a3266668121d508bd47cb0e76d696e18fdf73c11c8e9f',2,0,0,1.79821410797598743441e+09,'[]',NULL);
CREATE TABLE teachers (
	classroom TEXT NOT NULL, 
	device TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (classroom, device), 
	FOREIGN KEY(classroom) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "teachers" VALUES('2e5ce8a868ec1243','eb486ffc9d6bbd76f9badaef51789699884a86aa6e3945195cf22866074117df',0);
CREATE INDEX games_by_household ON games (household, created);
CREATE INDEX attempts_by_child ON attempts (owner, profile, made, skill, outcome);
CREATE INDEX teachers_by_device ON teachers (device);
CREATE INDEX tablets_by_device ON tablets (device);
COMMIT;
