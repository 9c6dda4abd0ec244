-- A DuckDB database as the first format left it: Story's graph and its updates. Never write it again.
CREATE TABLE snbkit_format("version" INTEGER NOT NULL, fingerprint VARCHAR);
CREATE TABLE snb_forum(id BIGINT PRIMARY KEY, title VARCHAR NOT NULL, creation_date BIGINT NOT NULL, moderator_id BIGINT NOT NULL, tag_ids BIGINT[] NOT NULL, added BOOLEAN DEFAULT(CAST('t' AS BOOLEAN)) NOT NULL);
CREATE TABLE snb_knows(person_id BIGINT, friend_id BIGINT, creation_date BIGINT NOT NULL, added BOOLEAN DEFAULT(CAST('t' AS BOOLEAN)) NOT NULL, PRIMARY KEY(person_id, friend_id));
CREATE TABLE snb_likes(person_id BIGINT, message_id BIGINT, creation_date BIGINT NOT NULL, added BOOLEAN DEFAULT(CAST('t' AS BOOLEAN)) NOT NULL, PRIMARY KEY(message_id, person_id));
CREATE TABLE snb_membership(forum_id BIGINT, person_id BIGINT, join_date BIGINT NOT NULL, added BOOLEAN DEFAULT(CAST('t' AS BOOLEAN)) NOT NULL, PRIMARY KEY(forum_id, person_id));
CREATE TABLE snb_message(id BIGINT PRIMARY KEY, creation_date BIGINT NOT NULL, creator_id BIGINT NOT NULL, country_id BIGINT NOT NULL, forum_id BIGINT, parent_id BIGINT, parent_creator_id BIGINT, root_id BIGINT NOT NULL, length INTEGER NOT NULL, location_ip VARCHAR NOT NULL, browser VARCHAR NOT NULL, "language" VARCHAR NOT NULL, image_file VARCHAR NOT NULL, "content" VARCHAR NOT NULL, tag_ids BIGINT[] NOT NULL, added BOOLEAN DEFAULT(CAST('t' AS BOOLEAN)) NOT NULL);
CREATE TABLE snb_organisation(id BIGINT PRIMARY KEY, "type" VARCHAR NOT NULL, "name" VARCHAR NOT NULL, url VARCHAR NOT NULL, place_id BIGINT NOT NULL);
CREATE TABLE snb_person(id BIGINT PRIMARY KEY, first_name VARCHAR NOT NULL, last_name VARCHAR NOT NULL, gender VARCHAR NOT NULL, birthday BIGINT NOT NULL, creation_date BIGINT NOT NULL, location_ip VARCHAR NOT NULL, browser VARCHAR NOT NULL, city_id BIGINT NOT NULL, languages VARCHAR[] NOT NULL, emails VARCHAR[] NOT NULL, tag_ids BIGINT[] NOT NULL, studies STRUCT(organisation_id BIGINT, "year" INTEGER)[] NOT NULL, jobs STRUCT(organisation_id BIGINT, "year" INTEGER)[] NOT NULL, added BOOLEAN DEFAULT(CAST('t' AS BOOLEAN)) NOT NULL);
CREATE TABLE snb_place(id BIGINT PRIMARY KEY, "name" VARCHAR NOT NULL, url VARCHAR NOT NULL, "type" VARCHAR NOT NULL, part_of_id BIGINT);
CREATE TABLE snb_tag(id BIGINT PRIMARY KEY, "name" VARCHAR NOT NULL, url VARCHAR NOT NULL, class_id BIGINT NOT NULL);
CREATE TABLE snb_tag_class(id BIGINT PRIMARY KEY, "name" VARCHAR NOT NULL, url VARCHAR NOT NULL, parent_id BIGINT);
CREATE MACRO snb_within_two_hops (start_id) AS TABLE ((SELECT friend_id AS id FROM snb_knows WHERE (person_id = start_id)) UNION (SELECT far.friend_id FROM snb_knows AS near INNER JOIN snb_knows AS far ON ((far.person_id = near.friend_id)) WHERE ((near.person_id = start_id) AND (far.friend_id != start_id))));
INSERT INTO snbkit_format VALUES
(1, '3p-0ae2cd8ea5a3f950-a8477904348e0986');
INSERT INTO snb_forum VALUES
(900, 'Wall', 1325376000000, 999, [], false),
(50, 'Album | "one"', 1325376000012, 5, [62], true);
INSERT INTO snb_knows VALUES
(1, 2, 1325376000000, false),
(2, 1, 1325376000000, false),
(5, 1, 1325376000011, true),
(1, 5, 1325376000011, true);
INSERT INTO snb_likes VALUES
(2, 10, 1325376000004, false),
(1, 20, 1325376000017, true),
(5, 21, 0, true);
INSERT INTO snb_membership VALUES
(900, 2, 1325376000001, false),
(50, 1, 1325376000013, true);
INSERT INTO snb_message VALUES
(10, 1325376000002, 1, 12, 900, NULL, NULL, 10, 3, '10.0.0.2', 'Opera', 'pl', '', 'm10', [61], false),
(11, 1325376000003, 2, 12, NULL, 10, 1, 10, 2, '10.0.0.3', 'Safari', '', '', 'm11', [], false),
(20, 1325376000014, 5, 10, 50, NULL, NULL, 20, 0, '10.0.0.6', 'Safari', 'fr', 'photo.jpg', '', [65, 63], true),
(21, 1325376000015, 1, 11, NULL, 20, 5, 20, 9, '10.0.0.7', 'Chrome', '', '', 'two
lines', [66], true),
(22, 1325376000016, 5, 11, NULL, 21, 1, 20, 3, '10.0.0.8', 'Chrome', '', '', 'yes', [], true);
INSERT INTO snb_organisation VALUES
(30, 'university', 'Sorbonne', '', 20),
(40, 'company', 'Acme', '', 10),
(41, 'company', 'Zenith', '', 10),
(42, 'company', 'Éclair', '', 10),
(43, 'company', 'Iberia', '', 11);
INSERT INTO snb_person VALUES
(1, 'P1', 'L1', 'female', 646272000000, 1325376000000, '10.0.0.1', 'Firefox', 22, [], [], [], [], [], false),
(2, 'P2', 'L2', 'female', 646272000000, 1325376000000, '10.0.0.1', 'Firefox', 22, [], [], [], [], [], false),
(999, 'P999', 'L999', 'female', 646272000000, 1325376000000, '10.0.0.1', 'Firefox', 22, [], [], [], [], [], false),
(5, 'Zoë', 'Ōno 𠮷', 'female', 0, 1325376000010, '10.0.0.5', 'Opera', 20, ['fr', 'ja'], ['zoe@example.org'], [63, 61], [{organisation_id: 30, year: 2001}], [{organisation_id: 40, year: 2002}], true);
INSERT INTO snb_place VALUES
(1, 'Europe', '', 'continent', NULL),
(2, 'Australia', '', 'continent', NULL),
(10, 'France', '', 'country', 1),
(11, 'Spain', '', 'country', 1),
(12, 'Poland', '', 'country', 1),
(13, 'Australia', '', 'country', 2),
(20, 'Paris', '', 'city', 10),
(21, 'Madrid', '', 'city', 11),
(22, 'Kraków', '', 'city', 12),
(23, 'Australia', '', 'city', 13);
INSERT INTO snb_tag VALUES
(60, 'Singing', '', 51),
(61, 'Jazz', '', 52),
(62, 'Bebop', '', 53),
(63, 'Judo', '', 54),
(64, 'Music', '', 54),
(65, 'apple', '', 50),
(66, 'Émigré', '', 50),
(70, 'T21', '', 50),
(71, 'T20', '', 50),
(72, 'T19', '', 50),
(73, 'T18', '', 50),
(74, 'T17', '', 50),
(75, 'T16', '', 50),
(76, 'T15', '', 50),
(77, 'T14', '', 50),
(78, 'T13', '', 50),
(79, 'T12', '', 50),
(80, 'T11', '', 50),
(81, 'T10', '', 50);
INSERT INTO snb_tag_class VALUES
(50, 'Thing', '', NULL),
(51, 'Music', '', 50),
(52, 'Genre', '', 51),
(53, 'Style', '', 52),
(54, 'Sport', '', 50);
