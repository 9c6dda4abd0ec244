-- Joins each vertex to the edges that the merged layout has as columns, so that insert sees the same views in both.
-- A statement is skipped if its folder is missing, and an earlier day's folder must not stand in for it.
BEGIN
  CREATE OR REPLACE TEMPORARY VIEW place_parent AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW organisation_place AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW class_parent AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW tag_type AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW person_city AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW forum_moderator AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW post_creator AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW post_forum AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW post_country AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW comment_creator AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW comment_country AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW comment_post AS TABLE no_edges;
  CREATE OR REPLACE TEMPORARY VIEW comment_parent AS TABLE no_edges;
END;

CREATE OR REPLACE TEMPORARY VIEW place_parent (source BIGINT, target BIGINT) USING csv
OPTIONS (path :Place_isPartOf_Place_folder, header :Place_isPartOf_Place_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW bare_place (id BIGINT, name STRING, url STRING, type STRING) USING csv
  OPTIONS (path :Place_folder, header :Place_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
  CREATE OR REPLACE TEMPORARY VIEW new_place AS
  SELECT v.*, place_parent.target AS part_of_id
  FROM bare_place v
  LEFT JOIN place_parent ON place_parent.source = v.id;
END;

CREATE OR REPLACE TEMPORARY VIEW organisation_place (source BIGINT, target BIGINT) USING csv
OPTIONS (path :Organisation_isLocatedIn_Place_folder, header :Organisation_isLocatedIn_Place_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW bare_organisation (id BIGINT, type STRING, name STRING, url STRING) USING csv
  OPTIONS (path :Organisation_folder, header :Organisation_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
  CREATE OR REPLACE TEMPORARY VIEW new_organisation AS
  SELECT v.*, organisation_place.target AS place_id
  FROM bare_organisation v
  LEFT JOIN organisation_place ON organisation_place.source = v.id;
END;

CREATE OR REPLACE TEMPORARY VIEW class_parent (source BIGINT, target BIGINT) USING csv
OPTIONS (path :TagClass_isSubclassOf_TagClass_folder, header :TagClass_isSubclassOf_TagClass_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW bare_tag_class (id BIGINT, name STRING, url STRING) USING csv
  OPTIONS (path :TagClass_folder, header :TagClass_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
  CREATE OR REPLACE TEMPORARY VIEW new_tag_class AS
  SELECT v.*, class_parent.target AS parent_id
  FROM bare_tag_class v
  LEFT JOIN class_parent ON class_parent.source = v.id;
END;

CREATE OR REPLACE TEMPORARY VIEW tag_type (source BIGINT, target BIGINT) USING csv
OPTIONS (path :Tag_hasType_TagClass_folder, header :Tag_hasType_TagClass_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW bare_tag (id BIGINT, name STRING, url STRING) USING csv
  OPTIONS (path :Tag_folder, header :Tag_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
  CREATE OR REPLACE TEMPORARY VIEW new_tag AS
  SELECT v.*, tag_type.target AS class_id
  FROM bare_tag v
  LEFT JOIN tag_type ON tag_type.source = v.id;
END;

CREATE OR REPLACE TEMPORARY VIEW person_city (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Person_isLocatedIn_City_folder, header :Person_isLocatedIn_City_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW bare_person (
    creation_date TIMESTAMP, id BIGINT, first_name STRING, last_name STRING, gender STRING, birthday DATE,
    location_ip STRING, browser STRING, languages STRING, emails STRING) USING csv
  OPTIONS (path :Person_folder, header :Person_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
  CREATE OR REPLACE TEMPORARY VIEW new_person AS
  SELECT v.*, person_city.target AS city_id
  FROM bare_person v
  LEFT JOIN person_city ON person_city.source = v.id;
END;

CREATE OR REPLACE TEMPORARY VIEW forum_moderator (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Forum_hasModerator_Person_folder, header :Forum_hasModerator_Person_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW bare_forum (creation_date TIMESTAMP, id BIGINT, title STRING) USING csv
  OPTIONS (path :Forum_folder, header :Forum_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
  CREATE OR REPLACE TEMPORARY VIEW new_forum AS
  SELECT v.*, forum_moderator.target AS moderator_id
  FROM bare_forum v
  LEFT JOIN forum_moderator ON forum_moderator.source = v.id;
END;

CREATE OR REPLACE TEMPORARY VIEW post_creator (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Post_hasCreator_Person_folder, header :Post_hasCreator_Person_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

-- This edge points to the post, so its ends are swapped.
CREATE OR REPLACE TEMPORARY VIEW post_forum (date TIMESTAMP, target BIGINT, source BIGINT) USING csv
OPTIONS (path :Forum_containerOf_Post_folder, header :Forum_containerOf_Post_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

CREATE OR REPLACE TEMPORARY VIEW post_country (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Post_isLocatedIn_Country_folder, header :Post_isLocatedIn_Country_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW bare_post (
    creation_date TIMESTAMP, id BIGINT, image_file STRING, location_ip STRING, browser STRING, language STRING,
    content STRING, length INT) USING csv
  OPTIONS (path :Post_folder, header :Post_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
  CREATE OR REPLACE TEMPORARY VIEW new_post AS
  SELECT v.*,
    post_creator.target AS creator_id,
    post_forum.target AS forum_id,
    post_country.target AS country_id
  FROM bare_post v
  LEFT JOIN post_creator ON post_creator.source = v.id
  LEFT JOIN post_forum ON post_forum.source = v.id
  LEFT JOIN post_country ON post_country.source = v.id;
END;

CREATE OR REPLACE TEMPORARY VIEW comment_creator (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Comment_hasCreator_Person_folder, header :Comment_hasCreator_Person_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

CREATE OR REPLACE TEMPORARY VIEW comment_country (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Comment_isLocatedIn_Country_folder, header :Comment_isLocatedIn_Country_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

CREATE OR REPLACE TEMPORARY VIEW comment_post (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Comment_replyOf_Post_folder, header :Comment_replyOf_Post_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

CREATE OR REPLACE TEMPORARY VIEW comment_parent (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Comment_replyOf_Comment_folder, header :Comment_replyOf_Comment_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW bare_comment (
    creation_date TIMESTAMP, id BIGINT, location_ip STRING, browser STRING, content STRING, length INT) USING csv
  OPTIONS (path :Comment_folder, header :Comment_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false, multiLine true);
  CREATE OR REPLACE TEMPORARY VIEW new_comment AS
  SELECT v.*,
    comment_creator.target AS creator_id,
    comment_country.target AS country_id,
    comment_post.target AS post_id,
    comment_parent.target AS comment_id
  FROM bare_comment v
  LEFT JOIN comment_creator ON comment_creator.source = v.id
  LEFT JOIN comment_country ON comment_country.source = v.id
  LEFT JOIN comment_post ON comment_post.source = v.id
  LEFT JOIN comment_parent ON comment_parent.source = v.id;
END;
