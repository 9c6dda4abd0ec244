-- The tables have the MariaDB pack's columns and indexes. Messages, forums and friendships lie on the shards, each row
-- by a hash of one id. A message's tags and likes lie with it, and so do a forum's tags and members. The persons and
-- the static part are small, and stay on the head.
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', sql_safe_updates = OFF, max_recursive_iterations = 4294967295,
  group_concat_max_len = 1073741824;

-- graph/drop goes by the names alone, so the load stops before it has made a table if one of them is taken.
SET @fault = (
  SELECT concat('the database has a table ', min(table_name), ' that snbkit did not make, so rename it')
  FROM information_schema.tables
  WHERE table_schema = database() AND (left(table_name, 4) = 'snb_' OR table_name = 'snbkit_format'));
EXECUTE IMMEDIATE if(@fault IS NULL, 'DO 0', 'SIGNAL SQLSTATE ''45000'' SET MESSAGE_TEXT = @fault');

-- This makes a table on each shard, and the one on the head that stands for both. The prime spreads ids of any
-- pattern evenly.
CREATE OR REPLACE PROCEDURE snbkit_shard(name TEXT, sharded_by TEXT, definition TEXT)
BEGIN
  DECLARE common TEXT DEFAULT concat('CREATE TABLE ', name, ' (', definition, ') COLLATE utf8mb4_nopad_bin');
  DO spider_direct_sql(common, '', 'srv "s1"'), spider_direct_sql(common, '', 'srv "s2"');
  EXECUTE IMMEDIATE concat(common, ' ENGINE = SPIDER COMMENT ''table "', name, '"'' PARTITION BY HASH (', sharded_by,
    ' MOD 1009) (PARTITION s1 COMMENT ''srv "s1"'', PARTITION s2 COMMENT ''srv "s2"'')');
END;

CREATE TABLE snbkit_format (version INT NOT NULL PRIMARY KEY, fingerprint TEXT) COLLATE utf8mb4_nopad_bin
SELECT 1 AS version, '' AS fingerprint;

CREATE TABLE snb_place (
  id BIGINT PRIMARY KEY, name VARCHAR(700) NOT NULL, url TEXT NOT NULL, type VARCHAR(9) NOT NULL, part_of_id BIGINT,
  KEY by_name (name)
) COLLATE utf8mb4_nopad_bin;

CREATE TABLE snb_organisation (
  id BIGINT PRIMARY KEY, type VARCHAR(10) NOT NULL, name VARCHAR(700) NOT NULL, url TEXT NOT NULL, place_id BIGINT NOT NULL,
  KEY by_place (place_id)
) COLLATE utf8mb4_nopad_bin;

CREATE TABLE snb_tag_class (
  id BIGINT PRIMARY KEY, name VARCHAR(700) NOT NULL, url TEXT NOT NULL, parent_id BIGINT,
  KEY by_parent (parent_id)
) COLLATE utf8mb4_nopad_bin;

CREATE TABLE snb_tag (
  id BIGINT PRIMARY KEY, name VARCHAR(700) NOT NULL, url TEXT NOT NULL, class_id BIGINT NOT NULL,
  KEY by_name (name)
) COLLATE utf8mb4_nopad_bin;

CREATE TABLE snb_person (
  id BIGINT PRIMARY KEY,
  first_name VARCHAR(700) NOT NULL,
  last_name VARCHAR(700) NOT NULL,
  gender TEXT NOT NULL,
  birthday BIGINT NOT NULL,
  creation_date BIGINT NOT NULL,
  location_ip TEXT NOT NULL,
  browser TEXT NOT NULL,
  city_id BIGINT NOT NULL,
  languages JSON NOT NULL,
  emails JSON NOT NULL,
  added BOOLEAN NOT NULL DEFAULT TRUE,
  -- This has the birthday's month and day. The calendar repeats every 146,097 days.
  birth_date DATE AS (DATE '1970-01-01' + INTERVAL (birthday % 12622780800000 + 12622780800000) DIV 86400000 DAY) STORED,
  KEY by_first_name (first_name),
  FOREIGN KEY (city_id) REFERENCES snb_place (id)
) COLLATE utf8mb4_nopad_bin;

CREATE TABLE snb_interest (
  person_id BIGINT, tag_id BIGINT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (person_id, tag_id),
  FOREIGN KEY (person_id) REFERENCES snb_person (id),
  FOREIGN KEY (tag_id) REFERENCES snb_tag (id)
);

CREATE TABLE snb_study (
  person_id BIGINT, university_id BIGINT, class_year INT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (person_id, university_id, class_year),
  FOREIGN KEY (person_id) REFERENCES snb_person (id),
  FOREIGN KEY (university_id) REFERENCES snb_organisation (id)
);

CREATE TABLE snb_job (
  person_id BIGINT, company_id BIGINT, work_from INT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (person_id, company_id, work_from),
  FOREIGN KEY (person_id) REFERENCES snb_person (id),
  FOREIGN KEY (company_id) REFERENCES snb_organisation (id)
);

CALL snbkit_shard('snb_forum', 'id', '
  id BIGINT PRIMARY KEY, title TEXT NOT NULL, creation_date BIGINT NOT NULL, moderator_id BIGINT NOT NULL,
  added BOOLEAN NOT NULL DEFAULT TRUE');

CALL snbkit_shard('snb_message', 'id', '
  id BIGINT PRIMARY KEY, creation_date BIGINT NOT NULL, creator_id BIGINT NOT NULL, country_id BIGINT NOT NULL,
  forum_id BIGINT, parent_id BIGINT, parent_creator_id BIGINT, parent_is_post BOOLEAN, root_id BIGINT NOT NULL,
  length INT NOT NULL, location_ip TEXT NOT NULL, browser TEXT NOT NULL, language TEXT NOT NULL,
  image_file TEXT NOT NULL, content LONGTEXT NOT NULL, added BOOLEAN NOT NULL DEFAULT TRUE,
  KEY by_creator (creator_id, creation_date),
  KEY by_creator_and_kind (creator_id, parent_is_post, parent_id, creation_date),
  KEY by_date (creation_date, creator_id),
  KEY by_country (country_id, creation_date, creator_id),
  KEY by_forum (forum_id, creator_id),
  KEY by_parent (parent_id),
  KEY by_addressee (parent_creator_id, creator_id, parent_is_post, creation_date)');

CALL snbkit_shard('snb_knows', 'person_id', '
  person_id BIGINT, friend_id BIGINT, creation_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (person_id, friend_id)');

CALL snbkit_shard('snb_likes', 'message_id', '
  person_id BIGINT, message_id BIGINT, creation_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (message_id, person_id)');

CALL snbkit_shard('snb_membership', 'forum_id', '
  forum_id BIGINT, person_id BIGINT, join_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (forum_id, person_id), KEY by_person (person_id, join_date)');

CALL snbkit_shard('snb_forum_tag', 'forum_id', '
  forum_id BIGINT, tag_id BIGINT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (forum_id, tag_id)');

CALL snbkit_shard('snb_message_tag', 'message_id', '
  message_id BIGINT, tag_id BIGINT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (message_id, tag_id), KEY by_tag (tag_id)');

-- Spider has no foreign keys, so a trigger refuses a missing reference with the same error. The load has checked its own.
CREATE OR REPLACE PROCEDURE snbkit_refer(name TEXT, references_exist TEXT)
BEGIN
  EXECUTE IMMEDIATE concat('CREATE TRIGGER ', name, '_references BEFORE INSERT ON ', name, ' FOR EACH ROW ',
    'IF @@foreign_key_checks THEN IF NOT (', references_exist, ') THEN SIGNAL SQLSTATE ''23000'' ',
    'SET MYSQL_ERRNO = 1452, MESSAGE_TEXT = ''a row of ', name, ' refers to something that does not exist''; END IF; END IF');
END;

CALL snbkit_refer('snb_forum', 'EXISTS (SELECT 1 FROM snb_person WHERE id = NEW.moderator_id)');
CALL snbkit_refer('snb_message', '
  EXISTS (SELECT 1 FROM snb_person WHERE id = NEW.creator_id) AND EXISTS (SELECT 1 FROM snb_place WHERE id = NEW.country_id)
  AND (NEW.forum_id IS NULL OR EXISTS (SELECT 1 FROM snb_forum WHERE id = NEW.forum_id))');
CALL snbkit_refer('snb_knows', '
  EXISTS (SELECT 1 FROM snb_person WHERE id = NEW.person_id) AND EXISTS (SELECT 1 FROM snb_person WHERE id = NEW.friend_id)');
CALL snbkit_refer('snb_likes', 'EXISTS (SELECT 1 FROM snb_person WHERE id = NEW.person_id)');
CALL snbkit_refer('snb_membership', '
  EXISTS (SELECT 1 FROM snb_person WHERE id = NEW.person_id) AND EXISTS (SELECT 1 FROM snb_forum WHERE id = NEW.forum_id)');
CALL snbkit_refer('snb_forum_tag', 'EXISTS (SELECT 1 FROM snb_tag WHERE id = NEW.tag_id)');
CALL snbkit_refer('snb_message_tag', 'EXISTS (SELECT 1 FROM snb_tag WHERE id = NEW.tag_id)');

DROP PROCEDURE snbkit_shard;
DROP PROCEDURE snbkit_refer;
