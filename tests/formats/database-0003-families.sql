BEGIN TRANSACTION;
CREATE TABLE actions (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "actions" VALUES('fa0a6fd8e4ea8043',1,'{"roll": 5}');
INSERT INTO "actions" VALUES('fa0a6fd8e4ea8043',2,'{"roll": 5}');
INSERT INTO "actions" VALUES('fa0a6fd8e4ea8043',3,'{"roll": 4}');
INSERT INTO "actions" VALUES('6a104807089954e5',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('6a104807089954e5',2,'{"roll": 6}');
INSERT INTO "actions" VALUES('6a104807089954e5',3,'{"roll": 3}');
INSERT INTO "actions" VALUES('6a104807089954e5',4,'{"roll": 1}');
INSERT INTO "actions" VALUES('6a104807089954e5',5,'{"booth": 27}');
INSERT INTO "actions" VALUES('6a104807089954e5',6,'{"close": true}');
INSERT INTO "actions" VALUES('bebfe913dab54daa',1,'{"roll": 1}');
INSERT INTO "actions" VALUES('bebfe913dab54daa',2,'{"roll": 3}');
INSERT INTO "actions" VALUES('bebfe913dab54daa',3,'{"roll": 5}');
INSERT INTO "actions" VALUES('bebfe913dab54daa',4,'{"roll": 1}');
INSERT INTO "actions" VALUES('bebfe913dab54daa',5,'{"close": true}');
INSERT INTO "actions" VALUES('15d3a5dead5973f3',1,'{"close": true}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',1,'{"roll": 6}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',2,'{"roll": 2}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',3,'{"roll": 5}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',4,'{"roll": 2}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',5,'{"roll": 1}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',6,'{"booth": 27}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',7,'{"roll": 5}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',8,'{"roll": 3}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',9,'{"roll": 4}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',10,'{"roll": 6}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',11,'{"roll": 2}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',12,'{"roll": 5}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',13,'{"roll": 3}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',14,'{"roll": 3}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',15,'{"roll": 3}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',16,'{"roll": 2}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',17,'{"roll": 5}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',18,'{"roll": 6}');
INSERT INTO "actions" VALUES('ecbe52dd7f7f942f',19,'{"roll": 1}');
INSERT INTO "actions" VALUES('6da04f0855865b98',1,'{"roll": 2}');
INSERT INTO "actions" VALUES('6da04f0855865b98',2,'{"roll": 6}');
INSERT INTO "actions" VALUES('6da04f0855865b98',3,'{"roll": 3}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE attendance (
	game TEXT NOT NULL, 
	guest INTEGER NOT NULL, 
	PRIMARY KEY (game, guest), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "attendance" VALUES('fa0a6fd8e4ea8043',1);
INSERT INTO "attendance" VALUES('6a104807089954e5',2);
INSERT INTO "attendance" VALUES('6a104807089954e5',3);
INSERT INTO "attendance" VALUES('bebfe913dab54daa',2);
INSERT INTO "attendance" VALUES('bebfe913dab54daa',3);
INSERT INTO "attendance" VALUES('15d3a5dead5973f3',2);
INSERT INTO "attendance" VALUES('ecbe52dd7f7f942f',2);
INSERT INTO "attendance" VALUES('ecbe52dd7f7f942f',4);
INSERT INTO "attendance" VALUES('6da04f0855865b98',1);
INSERT INTO "attendance" VALUES('cbbc607512a27987',2);
CREATE TABLE chosen_notes (
	game TEXT NOT NULL, 
	payment INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (game, payment), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "chosen_notes" VALUES('ecbe52dd7f7f942f',0,'[5]');
CREATE TABLE codes (
	household TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (household, place), 
	UNIQUE (code), 
	FOREIGN KEY(household) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('1a67f3ae7023c6f5',0,'C8W2H7R2');
INSERT INTO "codes" VALUES('ddcf1cfe5f56fdb7',0,'C6P8J2C6');
CREATE TABLE deleted_profiles (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "deleted_profiles" VALUES('1a67f3ae7023c6f5','dddddddddddddddd',0);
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
INSERT INTO "games" VALUES('fa0a6fd8e4ea8043',3,1,0,0,1.798210865230962038e+09,1.79821086556628632543e+09,NULL,NULL,NULL,'1a67f3ae7023c6f5');
INSERT INTO "games" VALUES('6a104807089954e5',6,2,1,0,1.79821086558326029779e+09,1.79821086587336945528e+09,NULL,NULL,NULL,'1a67f3ae7023c6f5');
INSERT INTO "games" VALUES('bebfe913dab54daa',5,0,1,0,1.79821086589241886134e+09,1.79821086601354622838e+09,NULL,NULL,NULL,'1a67f3ae7023c6f5');
INSERT INTO "games" VALUES('15d3a5dead5973f3',1,0,1,0,1.79821086603447580342e+09,1.79821086606501793865e+09,NULL,NULL,NULL,'1a67f3ae7023c6f5');
INSERT INTO "games" VALUES('ecbe52dd7f7f942f',19,5,0,0,1.79821086608259963993e+09,1.79821086695269012449e+09,0,20,NULL,'1a67f3ae7023c6f5');
INSERT INTO "games" VALUES('6da04f0855865b98',3,3,0,0,1.79821086705721020697e+09,1.79821086735569453246e+09,NULL,NULL,1,'ddcf1cfe5f56fdb7');
INSERT INTO "games" VALUES('cbbc607512a27987',0,1,0,1,1.79821086737954902645e+09,1.79821086746119880679e+09,NULL,NULL,NULL,'ddcf1cfe5f56fdb7');
INSERT INTO "games" VALUES('203f8cfb2aa0b49d',0,0,0,0,1.79821086748537802696e+09,1.79821086748537802696e+09,NULL,NULL,NULL,'4bd451bc37ea5d79');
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
INSERT INTO "guests" VALUES('1a67f3ae7023c6f5',1,'555d55633527b4d0283396d269ff13253eb90eeb0efd1e8e7acf4848ed80a158',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('1a67f3ae7023c6f5',2,'d1f58ebb8c671742c936a4406291dcbeffd87dc610e07e60cff9367921147db0',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('1a67f3ae7023c6f5',4,'7da558a9f37dd1b52d41786a8b4c0cd64e00df62d6b627736abbdc753613f673',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('1a67f3ae7023c6f5',5,'382e60b84d01cb00bbda4d48df45776683aeff605eb9af2cb36043fd17616d8a',0,0,'ecbe52dd7f7f942f',1,0);
INSERT INTO "guests" VALUES('ddcf1cfe5f56fdb7',1,'797c4735208686b4117aac5697dc7007a6af65955d6ed8a3e49e83519fee3af5',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('ddcf1cfe5f56fdb7',2,'d1f58ebb8c671742c936a4406291dcbeffd87dc610e07e60cff9367921147db0',1,1,NULL,NULL,0);
CREATE TABLE households (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	latest TEXT, 
	next_number INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	link_token TEXT, 
	link_game TEXT, 
	link_expires DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (host), 
	UNIQUE (link_token)
);
INSERT INTO "households" VALUES('1a67f3ae7023c6f5','a753554a1c7f821f0dca9024d87734fee5f98855d202da34995a8b243946e5bf','ecbe52dd7f7f942f',6,29,1.79821086872622704503e+09,'7e7a2b779879e08d799f13353689bd16c3b79511a395a92aabd3d2e7fae203b0','6a104807089954e5',1.79821176872622704506e+09);
INSERT INTO "households" VALUES('ddcf1cfe5f56fdb7','f0dda75fe17fe004e10219af3ccd3046e7b40c6442d1bba6af158bf7624e2ff1','cbbc607512a27987',3,7,1.79821086746119880679e+09,NULL,NULL,NULL);
INSERT INTO "households" VALUES('4bd451bc37ea5d79','d1f58ebb8c671742c936a4406291dcbeffd87dc610e07e60cff9367921147db0','203f8cfb2aa0b49d',1,1,1.79821086748537802696e+09,NULL,NULL,NULL);
CREATE TABLE practice (
	game TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	helped BOOLEAN NOT NULL, 
	PRIMARY KEY (game, skill, step), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES('ecbe52dd7f7f942f','pay',0,0,1);
INSERT INTO "practice" VALUES('ecbe52dd7f7f942f','hop',2,1,0);
CREATE TABLE preferences (
	device TEXT NOT NULL, 
	body TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "preferences" VALUES('a753554a1c7f821f0dca9024d87734fee5f98855d202da34995a8b243946e5bf','{"language":"de","speech":false,"names":["Zo\u00eb \u674e"]}',1.79821086750507450101e+09);
INSERT INTO "preferences" VALUES('d1f58ebb8c671742c936a4406291dcbeffd87dc610e07e60cff9367921147db0','{"language":"fr","speech":false,"names":["Zo\u00eb \u674e"]}',1.79821086752293539043e+09);
INSERT INTO "preferences" VALUES('382e60b84d01cb00bbda4d48df45776683aeff605eb9af2cb36043fd17616d8a','{"language":"es","speech":false,"names":["Zo\u00eb \u674e"]}',1.79821086754405760768e+09);
CREATE TABLE profiles (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	driver TEXT NOT NULL, 
	name TEXT NOT NULL, 
	level TEXT NOT NULL, 
	stickers TEXT NOT NULL, 
	met TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	guest INTEGER, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "profiles" VALUES('1a67f3ae7023c6f5','aaaaaaaaaaaaaaaa','braids','"Ada"','pay','[["balloon-stand", 1798210866.0825996], ["puppet-show", 1798210866.0825996], ["merry-go-round", 1798210866.0825996], ["train", 1798210866.0825996], ["video-arcade", 1798210866.0825996]]','[]',0,NULL);
INSERT INTO "profiles" VALUES('1a67f3ae7023c6f5','bbbbbbbbbbbbbbbb','fox','"Ben"','watch','[["magic-show", 1798210866.0825996], ["rest-rooms", 1798210866.0825996], ["loose-change", 1798210866.0825996]]','["first-fee"]',1,2);
CREATE TABLE "seats" (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	bot TEXT, 
	cover TEXT, 
	person INTEGER, driver TEXT, profile TEXT, 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('fa0a6fd8e4ea8043',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('fa0a6fd8e4ea8043',1,'watch',NULL,NULL,1,NULL,NULL);
INSERT INTO "seats" VALUES('6a104807089954e5',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('6a104807089954e5',1,'watch',NULL,NULL,2,NULL,NULL);
INSERT INTO "seats" VALUES('6a104807089954e5',2,'watch',NULL,NULL,3,NULL,NULL);
INSERT INTO "seats" VALUES('bebfe913dab54daa',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('bebfe913dab54daa',1,'watch',NULL,NULL,2,NULL,NULL);
INSERT INTO "seats" VALUES('bebfe913dab54daa',2,'watch',NULL,NULL,3,NULL,NULL);
INSERT INTO "seats" VALUES('15d3a5dead5973f3',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('15d3a5dead5973f3',1,'watch',NULL,NULL,2,NULL,NULL);
INSERT INTO "seats" VALUES('15d3a5dead5973f3',2,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('ecbe52dd7f7f942f',0,'pay',NULL,NULL,0,'braids','aaaaaaaaaaaaaaaa');
INSERT INTO "seats" VALUES('ecbe52dd7f7f942f',1,'watch',NULL,NULL,2,'fox','bbbbbbbbbbbbbbbb');
INSERT INTO "seats" VALUES('ecbe52dd7f7f942f',2,'watch','sharp',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6da04f0855865b98',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('6da04f0855865b98',1,'watch',NULL,'bot',1,NULL,NULL);
INSERT INTO "seats" VALUES('cbbc607512a27987',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('cbbc607512a27987',1,'watch',NULL,NULL,2,NULL,NULL);
INSERT INTO "seats" VALUES('cbbc607512a27987',2,'watch',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('203f8cfb2aa0b49d',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('203f8cfb2aa0b49d',1,'watch','sharp',NULL,NULL,NULL,NULL);
CREATE TABLE setups (
	game TEXT NOT NULL, 
	record TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "setups" VALUES('fa0a6fd8e4ea8043','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["go-to:5", "free-booth:dark-blue", "free-booth:orange", "free-booth:red", "go-to:26", "free-booth:yellow", "free-booth:magenta", "free-booth:purple", "free-booth:magenta", "free-booth:light-blue", "free-booth:yellow", "go-to:29", "go-to:24", "go-to:0", "free-booth:orange", "free-booth:red", "free-booth:green", "free-booth:green", "go-to:21", "go-to:14", "free-booth:light-blue", "free-booth:dark-blue", "go-to:8", "go-to:13", "go-to:30"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('6a104807089954e5','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:green", "free-booth:yellow", "free-booth:dark-blue", "free-booth:orange", "go-to:26", "go-to:0", "free-booth:magenta", "free-booth:red", "free-booth:light-blue", "go-to:13", "free-booth:magenta", "go-to:14", "go-to:8", "free-booth:green", "go-to:29", "go-to:5", "free-booth:light-blue", "free-booth:orange", "free-booth:red", "go-to:21", "go-to:24", "free-booth:yellow", "go-to:30", "free-booth:dark-blue", "free-booth:purple"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('bebfe913dab54daa','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:yellow", "free-booth:light-blue", "free-booth:red", "free-booth:purple", "free-booth:orange", "free-booth:magenta", "free-booth:green", "go-to:14", "free-booth:green", "go-to:8", "free-booth:red", "free-booth:orange", "go-to:21", "go-to:5", "go-to:29", "go-to:30", "go-to:13", "go-to:24", "free-booth:dark-blue", "free-booth:magenta", "free-booth:light-blue", "free-booth:yellow", "free-booth:dark-blue", "go-to:26", "go-to:0"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('15d3a5dead5973f3','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["go-to:30", "go-to:5", "free-booth:light-blue", "free-booth:light-blue", "free-booth:green", "free-booth:red", "go-to:8", "go-to:24", "free-booth:green", "free-booth:magenta", "free-booth:purple", "go-to:26", "free-booth:magenta", "go-to:14", "free-booth:red", "free-booth:yellow", "free-booth:orange", "free-booth:yellow", "go-to:13", "go-to:0", "go-to:21", "free-booth:dark-blue", "free-booth:orange", "free-booth:dark-blue", "go-to:29"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('ecbe52dd7f7f942f','{"format": 1, "rules": {"starting_cash": [99, 99, 99], "safe_booths": true}, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["free-booth:green", "go-to:8", "free-booth:yellow", "free-booth:yellow", "go-to:24", "free-booth:light-blue", "go-to:13", "go-to:14", "go-to:0", "go-to:30", "free-booth:light-blue", "go-to:21", "free-booth:orange", "go-to:26", "free-booth:magenta", "free-booth:red", "free-booth:magenta", "free-booth:dark-blue", "free-booth:purple", "free-booth:dark-blue", "go-to:29", "free-booth:orange", "free-booth:red", "free-booth:green", "go-to:5"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('6da04f0855865b98','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["free-booth:orange", "go-to:14", "free-booth:yellow", "free-booth:light-blue", "free-booth:orange", "free-booth:magenta", "free-booth:green", "go-to:5", "free-booth:dark-blue", "go-to:13", "free-booth:green", "go-to:30", "free-booth:magenta", "go-to:29", "free-booth:dark-blue", "free-booth:yellow", "free-booth:red", "go-to:21", "free-booth:purple", "free-booth:red", "go-to:26", "go-to:0", "go-to:24", "free-booth:light-blue", "go-to:8"], "actions": []}','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "J\u00f3zefina''s swings", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('cbbc607512a27987','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:red", "go-to:14", "free-booth:green", "free-booth:yellow", "go-to:8", "go-to:24", "free-booth:red", "free-booth:purple", "free-booth:magenta", "free-booth:orange", "free-booth:light-blue", "free-booth:green", "go-to:0", "free-booth:yellow", "free-booth:dark-blue", "go-to:5", "go-to:13", "go-to:30", "free-booth:magenta", "free-booth:orange", "go-to:29", "go-to:26", "go-to:21", "free-booth:dark-blue", "free-booth:light-blue"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('203f8cfb2aa0b49d','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["go-to:13", "free-booth:magenta", "free-booth:light-blue", "free-booth:red", "go-to:24", "free-booth:yellow", "go-to:8", "go-to:29", "free-booth:orange", "free-booth:orange", "free-booth:green", "go-to:21", "free-booth:red", "free-booth:magenta", "go-to:0", "free-booth:light-blue", "free-booth:purple", "go-to:5", "free-booth:yellow", "go-to:14", "free-booth:dark-blue", "free-booth:dark-blue", "go-to:26", "free-booth:green", "go-to:30"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
CREATE INDEX games_by_household ON games (household, created);
COMMIT;
