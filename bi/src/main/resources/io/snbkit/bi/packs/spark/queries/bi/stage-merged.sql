-- Names the folders of the vertices, for insert to read. The executors read the files, and nothing is read here.
-- Without `__globPaths__`, Spark would take a bracket or a star in a path for a pattern.
CREATE OR REPLACE TEMPORARY VIEW new_place (
  id BIGINT, name STRING, url STRING, type STRING, part_of_id BIGINT) USING csv
OPTIONS (path :Place_folder, header :Place_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);

CREATE OR REPLACE TEMPORARY VIEW new_organisation (
  id BIGINT, type STRING, name STRING, url STRING, place_id BIGINT) USING csv
OPTIONS (path :Organisation_folder, header :Organisation_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);

CREATE OR REPLACE TEMPORARY VIEW new_tag_class (id BIGINT, name STRING, url STRING, parent_id BIGINT) USING csv
OPTIONS (path :TagClass_folder, header :TagClass_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);

CREATE OR REPLACE TEMPORARY VIEW new_tag (id BIGINT, name STRING, url STRING, class_id BIGINT) USING csv
OPTIONS (path :Tag_folder, header :Tag_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);

CREATE OR REPLACE TEMPORARY VIEW new_person (
  creation_date TIMESTAMP, id BIGINT, first_name STRING, last_name STRING, gender STRING, birthday DATE,
  location_ip STRING, browser STRING, city_id BIGINT, languages STRING, emails STRING) USING csv
OPTIONS (path :Person_folder, header :Person_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);

CREATE OR REPLACE TEMPORARY VIEW new_forum (
  creation_date TIMESTAMP, id BIGINT, title STRING, moderator_id BIGINT) USING csv
OPTIONS (path :Forum_folder, header :Forum_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);

CREATE OR REPLACE TEMPORARY VIEW new_post (
  creation_date TIMESTAMP, id BIGINT, image_file STRING, location_ip STRING, browser STRING, language STRING,
  content STRING, length INT, creator_id BIGINT, forum_id BIGINT, country_id BIGINT) USING csv
OPTIONS (path :Post_folder, header :Post_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);

CREATE OR REPLACE TEMPORARY VIEW new_comment (
  creation_date TIMESTAMP, id BIGINT, location_ip STRING, browser STRING, content STRING, length INT,
  creator_id BIGINT, country_id BIGINT, post_id BIGINT, comment_id BIGINT) USING csv
OPTIONS (path :Comment_folder, header :Comment_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
