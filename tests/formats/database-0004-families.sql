BEGIN TRANSACTION;
CREATE TABLE actions (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "actions" VALUES('4a5e6e761fbe1702',1,'{"roll": 6}');
INSERT INTO "actions" VALUES('4a5e6e761fbe1702',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('4a5e6e761fbe1702',3,'{"roll": 1}');
INSERT INTO "actions" VALUES('60f75e14f0e961fe',1,'{"roll": 5}');
INSERT INTO "actions" VALUES('60f75e14f0e961fe',2,'{"roll": 2}');
INSERT INTO "actions" VALUES('60f75e14f0e961fe',3,'{"roll": 2}');
INSERT INTO "actions" VALUES('60f75e14f0e961fe',4,'{"roll": 4}');
INSERT INTO "actions" VALUES('60f75e14f0e961fe',5,'{"roll": 6}');
INSERT INTO "actions" VALUES('60f75e14f0e961fe',6,'{"close": true}');
INSERT INTO "actions" VALUES('270377e3c4c3a1ee',1,'{"roll": 4}');
INSERT INTO "actions" VALUES('270377e3c4c3a1ee',2,'{"roll": 5}');
INSERT INTO "actions" VALUES('270377e3c4c3a1ee',3,'{"roll": 3}');
INSERT INTO "actions" VALUES('270377e3c4c3a1ee',4,'{"roll": 3}');
INSERT INTO "actions" VALUES('270377e3c4c3a1ee',5,'{"close": true}');
INSERT INTO "actions" VALUES('c81b0dfc47dec47b',1,'{"close": true}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',1,'{"roll": 3}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',3,'{"roll": 5}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',4,'{"roll": 2}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',5,'{"roll": 2}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',6,'{"roll": 1}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',7,'{"booth": 14}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',8,'{"roll": 5}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',9,'{"roll": 4}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',10,'{"roll": 4}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',11,'{"roll": 2}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',12,'{"roll": 3}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',13,'{"roll": 6}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',14,'{"roll": 3}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',15,'{"roll": 3}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',16,'{"roll": 2}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',17,'{"roll": 5}');
INSERT INTO "actions" VALUES('7cbbbc5452d44597',18,'{"roll": 3}');
INSERT INTO "actions" VALUES('6025de77cd19de39',1,'{"roll": 3}');
INSERT INTO "actions" VALUES('6025de77cd19de39',2,'{"roll": 3}');
INSERT INTO "actions" VALUES('6025de77cd19de39',3,'{"roll": 2}');
INSERT INTO "actions" VALUES('6025de77cd19de39',4,'{"roll": 3}');
INSERT INTO "actions" VALUES('6025de77cd19de39',5,'{"roll": 2}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
CREATE TABLE attendance (
	game TEXT NOT NULL, 
	guest INTEGER NOT NULL, 
	PRIMARY KEY (game, guest), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "attendance" VALUES('4a5e6e761fbe1702',1);
INSERT INTO "attendance" VALUES('60f75e14f0e961fe',2);
INSERT INTO "attendance" VALUES('60f75e14f0e961fe',3);
INSERT INTO "attendance" VALUES('270377e3c4c3a1ee',2);
INSERT INTO "attendance" VALUES('270377e3c4c3a1ee',3);
INSERT INTO "attendance" VALUES('c81b0dfc47dec47b',2);
INSERT INTO "attendance" VALUES('7cbbbc5452d44597',2);
INSERT INTO "attendance" VALUES('7cbbbc5452d44597',4);
INSERT INTO "attendance" VALUES('6025de77cd19de39',1);
INSERT INTO "attendance" VALUES('c6b438d3788a86da',2);
CREATE TABLE chosen_notes (
	game TEXT NOT NULL, 
	payment INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (game, payment), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "chosen_notes" VALUES('7cbbbc5452d44597',1,'[5]');
CREATE TABLE codes (
	household TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (household, place), 
	UNIQUE (code), 
	FOREIGN KEY(household) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('77f4fe4f55356605',0,'F2J8H9F8');
INSERT INTO "codes" VALUES('18be6fa0f2a79707',0,'R8R5K2K7');
CREATE TABLE deleted_profiles (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "deleted_profiles" VALUES('77f4fe4f55356605','dddddddddddddddd',0);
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
INSERT INTO "games" VALUES('4a5e6e761fbe1702',3,1,0,0,1.79821401693934631348e+09,1.79821401721947884554e+09,NULL,NULL,NULL,'77f4fe4f55356605');
INSERT INTO "games" VALUES('60f75e14f0e961fe',6,2,1,0,1.79821401722801637646e+09,1.79821401744118237499e+09,NULL,NULL,NULL,'77f4fe4f55356605');
INSERT INTO "games" VALUES('270377e3c4c3a1ee',5,0,1,0,1.79821401745041155816e+09,1.79821401757203459736e+09,NULL,NULL,NULL,'77f4fe4f55356605');
INSERT INTO "games" VALUES('c81b0dfc47dec47b',1,0,1,0,1.79821401758503174785e+09,1.79821401760652899745e+09,NULL,NULL,NULL,'77f4fe4f55356605');
INSERT INTO "games" VALUES('7cbbbc5452d44597',18,5,0,0,1.79821401762084937103e+09,1.79821401822985339159e+09,0,20,NULL,'77f4fe4f55356605');
INSERT INTO "games" VALUES('6025de77cd19de39',5,3,0,0,1.79821401828925776485e+09,1.79821401847628712655e+09,NULL,NULL,1,'18be6fa0f2a79707');
INSERT INTO "games" VALUES('c6b438d3788a86da',0,1,0,1,1.79821401849345064165e+09,1.79821401854326224324e+09,NULL,NULL,NULL,'18be6fa0f2a79707');
INSERT INTO "games" VALUES('c3d6a1107782ef26',0,0,0,0,1.79821401855602955822e+09,1.79821401855602955822e+09,NULL,NULL,NULL,'ff83ca0136a8c397');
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
INSERT INTO "guests" VALUES('77f4fe4f55356605',1,'ebfe74cb84bed8dce3b2f0253419c5fafb646166e813bc967ff4786e9c37674b',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('77f4fe4f55356605',2,'8c805bba6fa4f9112e46c20de3027495ea521307c50ece3f58254cefbd3e8a2b',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('77f4fe4f55356605',4,'8efcc6a072313894831875dfb93d0bdf49ea9b18605df1c5ef26ff9aa4b7d083',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('77f4fe4f55356605',5,'c112872c2297a344287aba045aded73d6ef54e0d33812f190ae9b5b69dde0277',0,0,'7cbbbc5452d44597',1,0);
INSERT INTO "guests" VALUES('18be6fa0f2a79707',1,'d3b54aef0967ca02a6f5fde16e05779b1b399a68868fe1aa847073a8bbf5245c',1,1,NULL,NULL,0);
INSERT INTO "guests" VALUES('18be6fa0f2a79707',2,'8c805bba6fa4f9112e46c20de3027495ea521307c50ece3f58254cefbd3e8a2b',1,1,NULL,NULL,0);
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
INSERT INTO "households" VALUES('77f4fe4f55356605','cc4b91bce7236ef7d1950f5c80a2a6f042205d043da95c5d4d11f51260a5eeb7','7cbbbc5452d44597',6,28,1.79821402046575045587e+09,'ce5d1ba2f000bb99ffa55a82af6f1811edb4f393716416d878994d34a2ca3d23','60f75e14f0e961fe',1.79821492046575045586e+09);
INSERT INTO "households" VALUES('18be6fa0f2a79707','a1c6aacb11dc37bdf2cdc28bbc4f66a5854bb54d7584dc774614ca1a8ab9a490','c6b438d3788a86da',3,7,1.79821401854326224324e+09,NULL,NULL,NULL);
INSERT INTO "households" VALUES('ff83ca0136a8c397','8c805bba6fa4f9112e46c20de3027495ea521307c50ece3f58254cefbd3e8a2b','c3d6a1107782ef26',1,1,1.79821401855602955822e+09,NULL,NULL,NULL);
CREATE TABLE practice (
	game TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	helped BOOLEAN NOT NULL, 
	PRIMARY KEY (game, skill, step), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES('7cbbbc5452d44597','pay',1,0,1);
INSERT INTO "practice" VALUES('7cbbbc5452d44597','hop',2,1,0);
CREATE TABLE preferences (
	device TEXT NOT NULL, 
	body TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "preferences" VALUES('cc4b91bce7236ef7d1950f5c80a2a6f042205d043da95c5d4d11f51260a5eeb7','{"language":"de","speech":false,"names":["Zo\u00eb \u674e"]}',1.79821401857314920429e+09);
INSERT INTO "preferences" VALUES('8c805bba6fa4f9112e46c20de3027495ea521307c50ece3f58254cefbd3e8a2b','{"language":"fr","speech":false,"names":["Zo\u00eb \u674e"]}',1.79821401858438372606e+09);
INSERT INTO "preferences" VALUES('c112872c2297a344287aba045aded73d6ef54e0d33812f190ae9b5b69dde0277','{"language":"es","speech":false,"names":["Zo\u00eb \u674e"]}',1.79821401858980607982e+09);
CREATE TABLE profiles (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	driver TEXT NOT NULL, 
	name TEXT NOT NULL, 
	level TEXT NOT NULL, 
	stickers TEXT NOT NULL, 
	met TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	guest INTEGER, automatic INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "profiles" VALUES('77f4fe4f55356605','aaaaaaaaaaaaaaaa','braids','"Ada"','pay','[["balloon-stand", 1798214017.6208494], ["puppet-show", 1798214017.6208494], ["paddle-boats", 1798214017.6208494], ["water-slide", 1798214017.6208494]]','[]',0,NULL,0);
INSERT INTO "profiles" VALUES('77f4fe4f55356605','bbbbbbbbbbbbbbbb','fox','"Ben"','watch','[["train", 1798214017.6208494], ["magic-show", 1798214017.6208494], ["rest-rooms", 1798214017.6208494]]','["first-fee"]',1,2,0);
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
INSERT INTO "seats" VALUES('4a5e6e761fbe1702',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('4a5e6e761fbe1702',1,'watch',NULL,NULL,1,NULL,NULL);
INSERT INTO "seats" VALUES('60f75e14f0e961fe',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('60f75e14f0e961fe',1,'watch',NULL,NULL,2,NULL,NULL);
INSERT INTO "seats" VALUES('60f75e14f0e961fe',2,'watch',NULL,NULL,3,NULL,NULL);
INSERT INTO "seats" VALUES('270377e3c4c3a1ee',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('270377e3c4c3a1ee',1,'watch',NULL,NULL,2,NULL,NULL);
INSERT INTO "seats" VALUES('270377e3c4c3a1ee',2,'watch',NULL,NULL,3,NULL,NULL);
INSERT INTO "seats" VALUES('c81b0dfc47dec47b',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('c81b0dfc47dec47b',1,'watch',NULL,NULL,2,NULL,NULL);
INSERT INTO "seats" VALUES('c81b0dfc47dec47b',2,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('7cbbbc5452d44597',0,'pay',NULL,NULL,0,'braids','aaaaaaaaaaaaaaaa');
INSERT INTO "seats" VALUES('7cbbbc5452d44597',1,'watch',NULL,NULL,2,'fox','bbbbbbbbbbbbbbbb');
INSERT INTO "seats" VALUES('7cbbbc5452d44597',2,'watch','sharp',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6025de77cd19de39',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('6025de77cd19de39',1,'watch',NULL,'bot',1,NULL,NULL);
INSERT INTO "seats" VALUES('c6b438d3788a86da',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('c6b438d3788a86da',1,'watch',NULL,NULL,2,NULL,NULL);
INSERT INTO "seats" VALUES('c6b438d3788a86da',2,'watch',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('c3d6a1107782ef26',0,'watch',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('c3d6a1107782ef26',1,'watch','sharp',NULL,NULL,NULL,NULL);
CREATE TABLE setups (
	game TEXT NOT NULL, 
	record TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "setups" VALUES('4a5e6e761fbe1702','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["go-to:13", "go-to:8", "free-booth:dark-blue", "free-booth:light-blue", "go-to:21", "free-booth:purple", "free-booth:green", "go-to:26", "free-booth:green", "free-booth:light-blue", "free-booth:red", "free-booth:yellow", "go-to:14", "free-booth:orange", "free-booth:orange", "go-to:24", "free-booth:yellow", "free-booth:magenta", "go-to:5", "free-booth:dark-blue", "go-to:29", "go-to:30", "go-to:0", "free-booth:red", "free-booth:magenta"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('60f75e14f0e961fe','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["go-to:30", "free-booth:magenta", "go-to:29", "free-booth:purple", "free-booth:orange", "free-booth:dark-blue", "free-booth:light-blue", "go-to:5", "go-to:8", "free-booth:green", "go-to:13", "free-booth:magenta", "go-to:24", "go-to:26", "free-booth:orange", "go-to:21", "free-booth:green", "free-booth:yellow", "free-booth:yellow", "go-to:14", "free-booth:red", "free-booth:light-blue", "free-booth:dark-blue", "free-booth:red", "go-to:0"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('270377e3c4c3a1ee','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:orange", "go-to:8", "go-to:21", "go-to:29", "go-to:13", "free-booth:yellow", "go-to:5", "free-booth:purple", "free-booth:red", "go-to:26", "free-booth:orange", "free-booth:light-blue", "free-booth:dark-blue", "free-booth:magenta", "free-booth:yellow", "free-booth:dark-blue", "go-to:24", "free-booth:magenta", "go-to:14", "free-booth:red", "go-to:30", "free-booth:green", "go-to:0", "free-booth:green", "free-booth:light-blue"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('c81b0dfc47dec47b','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:light-blue", "go-to:24", "free-booth:purple", "go-to:5", "go-to:21", "free-booth:yellow", "free-booth:light-blue", "free-booth:dark-blue", "free-booth:orange", "free-booth:magenta", "go-to:26", "go-to:8", "go-to:0", "go-to:14", "free-booth:dark-blue", "go-to:13", "free-booth:green", "go-to:30", "free-booth:yellow", "free-booth:orange", "free-booth:red", "go-to:29", "free-booth:red", "free-booth:green", "free-booth:magenta"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('7cbbbc5452d44597','{"format": 1, "rules": {"starting_cash": [99, 99, 99], "safe_booths": true}, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["free-booth:orange", "go-to:14", "go-to:30", "free-booth:dark-blue", "free-booth:red", "free-booth:green", "go-to:8", "free-booth:magenta", "go-to:29", "free-booth:light-blue", "go-to:26", "free-booth:orange", "free-booth:red", "free-booth:magenta", "free-booth:purple", "free-booth:light-blue", "free-booth:yellow", "go-to:24", "go-to:13", "free-booth:yellow", "free-booth:green", "go-to:0", "go-to:21", "go-to:5", "free-booth:dark-blue"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('6025de77cd19de39','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}], "deck": ["free-booth:red", "free-booth:purple", "go-to:26", "free-booth:dark-blue", "go-to:14", "free-booth:light-blue", "free-booth:dark-blue", "free-booth:yellow", "go-to:30", "free-booth:magenta", "free-booth:orange", "go-to:0", "free-booth:green", "free-booth:orange", "free-booth:green", "free-booth:light-blue", "go-to:8", "go-to:29", "go-to:5", "go-to:21", "free-booth:magenta", "free-booth:red", "go-to:13", "free-booth:yellow", "go-to:24"], "actions": []}','{"format": 1, "name": "Our park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "J\u00f3zefina''s swings", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('c6b438d3788a86da','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Ben", "car": "blue"}, {"name": "Zo\u00eb \u674e", "car": "green"}], "deck": ["free-booth:green", "free-booth:light-blue", "go-to:26", "go-to:0", "go-to:24", "free-booth:green", "free-booth:yellow", "go-to:8", "free-booth:orange", "free-booth:purple", "free-booth:magenta", "go-to:29", "go-to:30", "go-to:13", "free-booth:red", "free-booth:red", "go-to:5", "free-booth:dark-blue", "free-booth:light-blue", "free-booth:orange", "free-booth:dark-blue", "free-booth:yellow", "free-booth:magenta", "go-to:14", "go-to:21"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
INSERT INTO "setups" VALUES('c3d6a1107782ef26','{"format": 1, "players": [{"name": "Ada", "car": "red"}, {"name": "Zo\u00eb \u674e", "car": "green", "bot": "sharp"}], "deck": ["free-booth:red", "free-booth:yellow", "go-to:21", "go-to:26", "go-to:8", "free-booth:purple", "free-booth:orange", "free-booth:green", "go-to:29", "go-to:13", "free-booth:light-blue", "free-booth:light-blue", "free-booth:red", "go-to:24", "free-booth:green", "free-booth:magenta", "free-booth:magenta", "go-to:5", "free-booth:dark-blue", "free-booth:orange", "free-booth:yellow", "go-to:0", "go-to:30", "go-to:14", "free-booth:dark-blue"], "actions": []}','{"format": 1, "name": "classic", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Puppet Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
CREATE INDEX games_by_household ON games (household, created);
CREATE INDEX attempts_by_child ON attempts (owner, profile, made, skill, outcome);
COMMIT;
