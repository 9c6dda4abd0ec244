-- Dates are epoch milliseconds, so no answer depends on a time zone. Text compares by code point,
-- without padding. Rows that come after the load have "added" by default, which is how a reset
-- finds them. The comment marks the tables that graph/drop may remove.

-- A project with its own queries uses this loader without the pack's session.sql.
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', sql_safe_updates = OFF, max_recursive_iterations = 4294967295,
  group_concat_max_len = 1073741824;

-- MariaDB cannot roll back a CREATE, so a name that is taken stops the load before the first one.
SET @fault = (
  SELECT concat('the database has a table ', min(table_name), ' that snbkit did not make, so rename it or use another database')
  FROM information_schema.tables
  WHERE table_schema = database() AND table_comment <> 'snbkit graph' AND table_name IN (
    'snbkit_format', 'snb_place', 'snb_organisation', 'snb_tag_class', 'snb_tag', 'snb_person', 'snb_forum', 'snb_message',
    'snb_knows', 'snb_likes', 'snb_membership', 'snb_interest', 'snb_study', 'snb_job', 'snb_forum_tag',
    'snb_message_tag'));
EXECUTE IMMEDIATE if(@fault IS NULL, 'DO 0', 'SIGNAL SQLSTATE ''45000'' SET MESSAGE_TEXT = @fault');

CREATE TABLE snbkit_format (version INT NOT NULL PRIMARY KEY, fingerprint TEXT)
ENGINE = InnoDB COLLATE utf8mb4_nopad_bin COMMENT 'snbkit graph'
SELECT 1 AS version, '' AS fingerprint;

CREATE TABLE snb_place (
  id BIGINT PRIMARY KEY, name VARCHAR(700) NOT NULL, url TEXT NOT NULL, type VARCHAR(9) NOT NULL, part_of_id BIGINT,
  KEY by_name (name)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC COLLATE utf8mb4_nopad_bin COMMENT 'snbkit graph';

CREATE TABLE snb_organisation (
  id BIGINT PRIMARY KEY, type VARCHAR(10) NOT NULL, name VARCHAR(700) NOT NULL, url TEXT NOT NULL, place_id BIGINT NOT NULL,
  KEY by_place (place_id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC COLLATE utf8mb4_nopad_bin COMMENT 'snbkit graph';

CREATE TABLE snb_tag_class (
  id BIGINT PRIMARY KEY, name VARCHAR(700) NOT NULL, url TEXT NOT NULL, parent_id BIGINT,
  KEY by_parent (parent_id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC COLLATE utf8mb4_nopad_bin COMMENT 'snbkit graph';

CREATE TABLE snb_tag (
  id BIGINT PRIMARY KEY, name VARCHAR(700) NOT NULL, url TEXT NOT NULL, class_id BIGINT NOT NULL,
  KEY by_name (name)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC COLLATE utf8mb4_nopad_bin COMMENT 'snbkit graph';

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
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC COLLATE utf8mb4_nopad_bin COMMENT 'snbkit graph';

CREATE TABLE snb_forum (
  id BIGINT PRIMARY KEY,
  title TEXT NOT NULL,
  creation_date BIGINT NOT NULL,
  moderator_id BIGINT NOT NULL,
  added BOOLEAN NOT NULL DEFAULT TRUE,
  FOREIGN KEY (moderator_id) REFERENCES snb_person (id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC COLLATE utf8mb4_nopad_bin COMMENT 'snbkit graph';

-- A post has a forum, and is its own root. A comment has a parent, and repeats the parent's author
-- and kind, and the post at the root of its thread.
CREATE TABLE snb_message (
  id BIGINT PRIMARY KEY,
  creation_date BIGINT NOT NULL,
  creator_id BIGINT NOT NULL,
  country_id BIGINT NOT NULL,
  forum_id BIGINT,
  parent_id BIGINT,
  parent_creator_id BIGINT,
  parent_is_post BOOLEAN,
  root_id BIGINT NOT NULL,
  length INT NOT NULL,
  location_ip TEXT NOT NULL,
  browser TEXT NOT NULL,
  language TEXT NOT NULL,
  image_file TEXT NOT NULL,
  content LONGTEXT NOT NULL,
  added BOOLEAN NOT NULL DEFAULT TRUE,
  KEY by_creator (creator_id, creation_date),
  KEY by_creator_and_kind (creator_id, parent_is_post, parent_id, creation_date),
  KEY by_date (creation_date, creator_id),
  KEY by_country (country_id, creation_date, creator_id),
  KEY by_forum (forum_id, creator_id),
  KEY by_parent (parent_id),
  KEY by_addressee (parent_creator_id, creator_id, parent_is_post, creation_date),
  FOREIGN KEY (creator_id) REFERENCES snb_person (id),
  FOREIGN KEY (country_id) REFERENCES snb_place (id),
  FOREIGN KEY (forum_id) REFERENCES snb_forum (id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC COLLATE utf8mb4_nopad_bin COMMENT 'snbkit graph';

-- Each friendship is here twice, once from each end, so one foreign key checks both persons.
CREATE TABLE snb_knows (
  person_id BIGINT, friend_id BIGINT, creation_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (person_id, friend_id),
  FOREIGN KEY (person_id) REFERENCES snb_person (id)
) ENGINE = InnoDB COMMENT 'snbkit graph';

CREATE TABLE snb_likes (
  person_id BIGINT, message_id BIGINT, creation_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (message_id, person_id),
  FOREIGN KEY (person_id) REFERENCES snb_person (id),
  FOREIGN KEY (message_id) REFERENCES snb_message (id)
) ENGINE = InnoDB COMMENT 'snbkit graph';

CREATE TABLE snb_membership (
  forum_id BIGINT, person_id BIGINT, join_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (forum_id, person_id),
  KEY by_person (person_id, join_date),
  FOREIGN KEY (forum_id) REFERENCES snb_forum (id),
  FOREIGN KEY (person_id) REFERENCES snb_person (id)
) ENGINE = InnoDB COMMENT 'snbkit graph';

CREATE TABLE snb_interest (
  person_id BIGINT, tag_id BIGINT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (person_id, tag_id),
  FOREIGN KEY (person_id) REFERENCES snb_person (id),
  FOREIGN KEY (tag_id) REFERENCES snb_tag (id)
) ENGINE = InnoDB COMMENT 'snbkit graph';

CREATE TABLE snb_study (
  person_id BIGINT, university_id BIGINT, class_year INT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (person_id, university_id, class_year),
  FOREIGN KEY (person_id) REFERENCES snb_person (id),
  FOREIGN KEY (university_id) REFERENCES snb_organisation (id)
) ENGINE = InnoDB COMMENT 'snbkit graph';

CREATE TABLE snb_job (
  person_id BIGINT, company_id BIGINT, work_from INT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (person_id, company_id, work_from),
  FOREIGN KEY (person_id) REFERENCES snb_person (id),
  FOREIGN KEY (company_id) REFERENCES snb_organisation (id)
) ENGINE = InnoDB COMMENT 'snbkit graph';

CREATE TABLE snb_forum_tag (
  forum_id BIGINT, tag_id BIGINT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (forum_id, tag_id),
  FOREIGN KEY (forum_id) REFERENCES snb_forum (id),
  FOREIGN KEY (tag_id) REFERENCES snb_tag (id)
) ENGINE = InnoDB COMMENT 'snbkit graph';

CREATE TABLE snb_message_tag (
  message_id BIGINT, tag_id BIGINT, added BOOLEAN NOT NULL DEFAULT TRUE,
  PRIMARY KEY (message_id, tag_id),
  FOREIGN KEY (message_id) REFERENCES snb_message (id),
  FOREIGN KEY (tag_id) REFERENCES snb_tag (id)
) ENGINE = InnoDB COMMENT 'snbkit graph';
