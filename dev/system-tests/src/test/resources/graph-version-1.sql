-- pg_dump of a database in format version 1. Never write it again: a new format adds a fixture.
CREATE SCHEMA snb;
CREATE TABLE snb.forum (
    id bigint NOT NULL,
    title text NOT NULL,
    creation_date bigint NOT NULL,
    moderator_id bigint NOT NULL,
    added boolean DEFAULT true NOT NULL
);
CREATE TABLE snb.forum_tag (
    forum_id bigint NOT NULL,
    tag_id bigint NOT NULL
);
CREATE TABLE snb.interest (
    person_id bigint NOT NULL,
    tag_id bigint NOT NULL
);
CREATE TABLE snb.job (
    person_id bigint NOT NULL,
    company_id bigint NOT NULL,
    work_from integer NOT NULL
);
CREATE TABLE snb.knows (
    person_id bigint NOT NULL,
    friend_id bigint NOT NULL,
    creation_date bigint NOT NULL,
    added boolean DEFAULT true NOT NULL
);
CREATE TABLE snb.likes (
    person_id bigint NOT NULL,
    message_id bigint NOT NULL,
    creation_date bigint NOT NULL,
    added boolean DEFAULT true NOT NULL
);
CREATE TABLE snb.membership (
    forum_id bigint NOT NULL,
    person_id bigint NOT NULL,
    join_date bigint NOT NULL,
    added boolean DEFAULT true NOT NULL
);
CREATE TABLE snb.message (
    id bigint NOT NULL,
    creation_date bigint NOT NULL,
    creator_id bigint NOT NULL,
    country_id bigint NOT NULL,
    forum_id bigint,
    parent_id bigint,
    parent_creator_id bigint,
    parent_is_post boolean,
    added boolean DEFAULT true NOT NULL,
    length integer NOT NULL,
    location_ip text NOT NULL,
    browser text NOT NULL,
    language text NOT NULL,
    image_file text NOT NULL,
    content text NOT NULL
);
CREATE TABLE snb.message_tag (
    message_id bigint NOT NULL,
    tag_id bigint NOT NULL
);
CREATE TABLE snb.organisation (
    id bigint NOT NULL,
    type text NOT NULL,
    name text NOT NULL,
    url text NOT NULL,
    place_id bigint NOT NULL
);
CREATE TABLE snb.person (
    id bigint NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    gender text NOT NULL,
    birthday bigint NOT NULL,
    creation_date bigint NOT NULL,
    location_ip text NOT NULL,
    browser text NOT NULL,
    city_id bigint NOT NULL,
    languages text[] NOT NULL,
    emails text[] NOT NULL,
    added boolean DEFAULT true NOT NULL,
    birth_date date GENERATED ALWAYS AS (('1970-01-01'::date + (floor(((birthday)::numeric / 86400000.0)))::integer)) STORED
);
CREATE TABLE snb.place (
    id bigint NOT NULL,
    name text NOT NULL,
    url text NOT NULL,
    type text NOT NULL,
    part_of_id bigint
);
CREATE TABLE snb.snbkit_format (
    version integer NOT NULL
);
CREATE TABLE snb.study (
    person_id bigint NOT NULL,
    university_id bigint NOT NULL,
    class_year integer NOT NULL
);
CREATE TABLE snb.tag (
    id bigint NOT NULL,
    name text NOT NULL,
    url text NOT NULL,
    class_id bigint NOT NULL
);
CREATE TABLE snb.tag_class (
    id bigint NOT NULL,
    name text NOT NULL,
    url text NOT NULL,
    parent_id bigint
);
CREATE VIEW snb.within_two_hops AS
 SELECT knows.person_id,
    knows.friend_id AS other_id
   FROM snb.knows
UNION
 SELECT near.person_id,
    far.friend_id AS other_id
   FROM (snb.knows near
     JOIN snb.knows far ON ((far.person_id = near.friend_id)))
  WHERE (far.friend_id <> near.person_id);
INSERT INTO snb.forum VALUES
	(900, 'Wall', 1325376000000, 999, false),
	(50, 'Album | "one"', 1325376000012, 5, true);
INSERT INTO snb.forum_tag VALUES
	(50, 62);
INSERT INTO snb.interest VALUES
	(5, 61),
	(5, 63);
INSERT INTO snb.job VALUES
	(5, 40, 2002);
INSERT INTO snb.knows VALUES
	(1, 2, 1325376000000, false),
	(2, 1, 1325376000000, false),
	(1, 5, 1325376000011, true),
	(5, 1, 1325376000011, true);
INSERT INTO snb.likes VALUES
	(2, 10, 1325376000004, false),
	(1, 20, 1325376000017, true),
	(5, 21, 0, true);
INSERT INTO snb.membership VALUES
	(900, 2, 1325376000001, false),
	(50, 1, 1325376000013, true);
INSERT INTO snb.message VALUES
	(10, 1325376000002, 1, 12, 900, NULL, NULL, NULL, false, 3, '10.0.0.2', 'Opera', 'pl', '', 'm10'),
	(11, 1325376000003, 2, 12, NULL, 10, 1, true, false, 2, '10.0.0.3', 'Safari', '', '', 'm11'),
	(20, 1325376000014, 5, 10, 50, NULL, NULL, NULL, true, 0, '10.0.0.6', 'Safari', 'fr', 'photo.jpg', ''),
	(21, 1325376000015, 1, 11, NULL, 20, 5, true, true, 9, '10.0.0.7', 'Chrome', '', '', 'two
lines'),
	(22, 1325376000016, 5, 11, NULL, 21, 1, false, true, 3, '10.0.0.8', 'Chrome', '', '', 'yes');
INSERT INTO snb.message_tag VALUES
	(10, 61),
	(20, 63),
	(20, 65),
	(21, 66);
INSERT INTO snb.organisation VALUES
	(30, 'university', 'Sorbonne', '', 20),
	(40, 'company', 'Acme', '', 10),
	(41, 'company', 'Zenith', '', 10),
	(42, 'company', 'Éclair', '', 10),
	(43, 'company', 'Iberia', '', 11);
INSERT INTO snb.person VALUES
	(2, 'P2', 'L2', 'female', 646272000000, 1325376000000, '10.0.0.1', 'Firefox', 22, '{}', '{}', false, DEFAULT),
	(999, 'P999', 'L999', 'female', 646272000000, 1325376000000, '10.0.0.1', 'Firefox', 22, '{}', '{}', false, DEFAULT),
	(1, 'P1', 'L1', 'female', 646272000000, 1325376000000, '10.0.0.1', 'Firefox', 22, '{}', '{}', false, DEFAULT),
	(5, 'Zoë', 'Ōno 𠮷', 'female', 0, 1325376000010, '10.0.0.5', 'Opera', 20, '{fr,ja}', '{zoe@example.org}', true, DEFAULT);
INSERT INTO snb.place VALUES
	(1, 'Europe', '', 'continent', NULL),
	(2, 'Australia', '', 'continent', NULL),
	(13, 'Australia', '', 'country', 2),
	(23, 'Australia', '', 'city', 13),
	(10, 'France', '', 'country', 1),
	(11, 'Spain', '', 'country', 1),
	(12, 'Poland', '', 'country', 1),
	(20, 'Paris', '', 'city', 10),
	(21, 'Madrid', '', 'city', 11),
	(22, 'Kraków', '', 'city', 12);
INSERT INTO snb.snbkit_format VALUES
	(1);
INSERT INTO snb.study VALUES
	(5, 30, 2001);
INSERT INTO snb.tag VALUES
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
INSERT INTO snb.tag_class VALUES
	(50, 'Thing', '', NULL),
	(53, 'Style', '', 52),
	(52, 'Genre', '', 51),
	(51, 'Music', '', 50),
	(54, 'Sport', '', 50);
ALTER TABLE ONLY snb.forum
    ADD CONSTRAINT forum_pkey PRIMARY KEY (id);
ALTER TABLE ONLY snb.forum_tag
    ADD CONSTRAINT forum_tag_pkey PRIMARY KEY (forum_id, tag_id);
ALTER TABLE ONLY snb.interest
    ADD CONSTRAINT interest_pkey PRIMARY KEY (person_id, tag_id);
ALTER TABLE ONLY snb.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (person_id, company_id, work_from);
ALTER TABLE ONLY snb.knows
    ADD CONSTRAINT knows_pkey PRIMARY KEY (person_id, friend_id);
ALTER TABLE ONLY snb.likes
    ADD CONSTRAINT likes_pkey PRIMARY KEY (message_id, person_id);
ALTER TABLE ONLY snb.membership
    ADD CONSTRAINT membership_pkey PRIMARY KEY (forum_id, person_id);
ALTER TABLE ONLY snb.message
    ADD CONSTRAINT message_pkey PRIMARY KEY (id);
ALTER TABLE ONLY snb.message_tag
    ADD CONSTRAINT message_tag_pkey PRIMARY KEY (message_id, tag_id);
ALTER TABLE ONLY snb.organisation
    ADD CONSTRAINT organisation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY snb.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (id);
ALTER TABLE ONLY snb.place
    ADD CONSTRAINT place_pkey PRIMARY KEY (id);
ALTER TABLE ONLY snb.study
    ADD CONSTRAINT study_pkey PRIMARY KEY (person_id, university_id, class_year);
ALTER TABLE ONLY snb.tag_class
    ADD CONSTRAINT tag_class_pkey PRIMARY KEY (id);
ALTER TABLE ONLY snb.tag
    ADD CONSTRAINT tag_pkey PRIMARY KEY (id);
CREATE INDEX forum_by_moderator ON snb.forum USING btree (moderator_id);
CREATE INDEX job_by_company ON snb.job USING btree (company_id);
CREATE INDEX likes_by_person ON snb.likes USING btree (person_id);
CREATE INDEX membership_by_person ON snb.membership USING btree (person_id, join_date) INCLUDE (forum_id);
CREATE INDEX message_by_country ON snb.message USING btree (country_id, creation_date) INCLUDE (creator_id);
CREATE INDEX message_by_creator ON snb.message USING btree (creator_id, creation_date DESC, id) INCLUDE (forum_id);
CREATE INDEX message_tag_by_tag ON snb.message_tag USING btree (tag_id, message_id);
CREATE INDEX organisation_by_place ON snb.organisation USING btree (place_id);
CREATE INDEX person_by_first_name ON snb.person USING btree (first_name);
CREATE INDEX place_by_name ON snb.place USING btree (name);
CREATE INDEX post_by_forum ON snb.message USING btree (forum_id, creator_id) WHERE (forum_id IS NOT NULL);
CREATE INDEX post_reply_by_creator ON snb.message USING btree (creator_id) INCLUDE (id, parent_id) WHERE parent_is_post;
CREATE INDEX reply_by_parent ON snb.message USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX reply_by_persons ON snb.message USING btree (parent_creator_id, creator_id) INCLUDE (parent_is_post) WHERE (parent_creator_id IS NOT NULL);
CREATE INDEX tag_by_name ON snb.tag USING btree (name);
ALTER TABLE ONLY snb.forum
    ADD CONSTRAINT forum_moderator_id_fkey FOREIGN KEY (moderator_id) REFERENCES snb.person(id);
ALTER TABLE ONLY snb.forum_tag
    ADD CONSTRAINT forum_tag_forum_id_fkey FOREIGN KEY (forum_id) REFERENCES snb.forum(id) ON DELETE CASCADE;
ALTER TABLE ONLY snb.forum_tag
    ADD CONSTRAINT forum_tag_tag_id_fkey FOREIGN KEY (tag_id) REFERENCES snb.tag(id);
ALTER TABLE ONLY snb.interest
    ADD CONSTRAINT interest_person_id_fkey FOREIGN KEY (person_id) REFERENCES snb.person(id) ON DELETE CASCADE;
ALTER TABLE ONLY snb.interest
    ADD CONSTRAINT interest_tag_id_fkey FOREIGN KEY (tag_id) REFERENCES snb.tag(id);
ALTER TABLE ONLY snb.job
    ADD CONSTRAINT job_company_id_fkey FOREIGN KEY (company_id) REFERENCES snb.organisation(id);
ALTER TABLE ONLY snb.job
    ADD CONSTRAINT job_person_id_fkey FOREIGN KEY (person_id) REFERENCES snb.person(id) ON DELETE CASCADE;
ALTER TABLE ONLY snb.knows
    ADD CONSTRAINT knows_person_id_fkey FOREIGN KEY (person_id) REFERENCES snb.person(id);
ALTER TABLE ONLY snb.likes
    ADD CONSTRAINT likes_message_id_fkey FOREIGN KEY (message_id) REFERENCES snb.message(id);
ALTER TABLE ONLY snb.likes
    ADD CONSTRAINT likes_person_id_fkey FOREIGN KEY (person_id) REFERENCES snb.person(id);
ALTER TABLE ONLY snb.membership
    ADD CONSTRAINT membership_forum_id_fkey FOREIGN KEY (forum_id) REFERENCES snb.forum(id);
ALTER TABLE ONLY snb.membership
    ADD CONSTRAINT membership_person_id_fkey FOREIGN KEY (person_id) REFERENCES snb.person(id);
ALTER TABLE ONLY snb.message
    ADD CONSTRAINT message_country_id_fkey FOREIGN KEY (country_id) REFERENCES snb.place(id);
ALTER TABLE ONLY snb.message
    ADD CONSTRAINT message_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES snb.person(id);
ALTER TABLE ONLY snb.message
    ADD CONSTRAINT message_forum_id_fkey FOREIGN KEY (forum_id) REFERENCES snb.forum(id);
ALTER TABLE ONLY snb.message
    ADD CONSTRAINT message_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES snb.message(id);
ALTER TABLE ONLY snb.message_tag
    ADD CONSTRAINT message_tag_message_id_fkey FOREIGN KEY (message_id) REFERENCES snb.message(id) ON DELETE CASCADE;
ALTER TABLE ONLY snb.message_tag
    ADD CONSTRAINT message_tag_tag_id_fkey FOREIGN KEY (tag_id) REFERENCES snb.tag(id);
ALTER TABLE ONLY snb.organisation
    ADD CONSTRAINT organisation_place_id_fkey FOREIGN KEY (place_id) REFERENCES snb.place(id);
ALTER TABLE ONLY snb.person
    ADD CONSTRAINT person_city_id_fkey FOREIGN KEY (city_id) REFERENCES snb.place(id);
ALTER TABLE ONLY snb.place
    ADD CONSTRAINT place_part_of_id_fkey FOREIGN KEY (part_of_id) REFERENCES snb.place(id);
ALTER TABLE ONLY snb.study
    ADD CONSTRAINT study_person_id_fkey FOREIGN KEY (person_id) REFERENCES snb.person(id) ON DELETE CASCADE;
ALTER TABLE ONLY snb.study
    ADD CONSTRAINT study_university_id_fkey FOREIGN KEY (university_id) REFERENCES snb.organisation(id);
ALTER TABLE ONLY snb.tag
    ADD CONSTRAINT tag_class_id_fkey FOREIGN KEY (class_id) REFERENCES snb.tag_class(id);
ALTER TABLE ONLY snb.tag_class
    ADD CONSTRAINT tag_class_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES snb.tag_class(id);
