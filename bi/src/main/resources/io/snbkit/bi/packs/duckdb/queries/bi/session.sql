-- The benchmark compares and sorts text by its binary value, whatever the URL asks for.
SET default_collation = 'binary';

CREATE SCHEMA IF NOT EXISTS snb_bi;
SET schema = 'snb_bi';

-- Reads Datagen's parts. DuckDB takes a path for a pattern, and a folder such as batch_id=2012-11-29 for a column,
-- unless it is kept from both.
CREATE OR REPLACE TEMP MACRO read_parts(files, has_header, types) AS TABLE
  FROM read_csv([regexp_replace(file, '[*?[]', '[\0]', 'g') FOR file IN files], hive_partitioning = false,
    header = has_header, columns = types, auto_detect = false, delim = '|', quote = '"', escape = '\', new_line = '\n');

CREATE OR REPLACE TEMP MACRO read_edges(files, has_header) AS TABLE
  FROM read_parts(files, has_header, {date: 'TIMESTAMP', source: 'BIGINT', target: 'BIGINT'});

-- The two layouts differ in these vertices. Each layout's stage script fills the tables, and insert empties them.
CREATE OR REPLACE TEMP TABLE staged_person (
  creation_date TIMESTAMP, id BIGINT, first_name VARCHAR, last_name VARCHAR, gender VARCHAR, birthday DATE,
  location_ip VARCHAR, browser VARCHAR, city_id BIGINT, languages VARCHAR, emails VARCHAR);

CREATE OR REPLACE TEMP TABLE staged_forum (creation_date TIMESTAMP, id BIGINT, title VARCHAR, moderator_id BIGINT);

CREATE OR REPLACE TEMP TABLE staged_post (
  creation_date TIMESTAMP, id BIGINT, image_file VARCHAR, location_ip VARCHAR, browser VARCHAR, language VARCHAR,
  content VARCHAR, length INTEGER, creator_id BIGINT, forum_id BIGINT, country_id BIGINT);

CREATE OR REPLACE TEMP TABLE staged_comment (
  creation_date TIMESTAMP, id BIGINT, location_ip VARCHAR, browser VARCHAR, content VARCHAR, length INTEGER,
  creator_id BIGINT, country_id BIGINT, parent_id BIGINT);
