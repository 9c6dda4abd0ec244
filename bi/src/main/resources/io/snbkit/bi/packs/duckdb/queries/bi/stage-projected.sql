-- This layout has a folder for each foreign key. The keys are collected first, since a statement that joined a vertex
-- to those folders would be skipped whenever one of them has no files.
CREATE OR REPLACE TEMP TABLE staged_key (name VARCHAR, id BIGINT, target BIGINT);

CREATE OR REPLACE TEMP MACRO keys_named(wanted) AS TABLE SELECT id, target FROM staged_key WHERE name = wanted;

CREATE OR REPLACE TEMP MACRO read_static_edges(files, has_header) AS TABLE
  FROM read_parts(files, has_header, {source: 'BIGINT', target: 'BIGINT'});

INSERT INTO staged_key SELECT 'part of', source, target
FROM read_static_edges(:Place_isPartOf_Place_files, :Place_isPartOf_Place_header);

INSERT INTO staged_key SELECT 'seat', source, target
FROM read_static_edges(:Organisation_isLocatedIn_Place_files, :Organisation_isLocatedIn_Place_header);

INSERT INTO staged_key SELECT 'superclass', source, target
FROM read_static_edges(:TagClass_isSubclassOf_TagClass_files, :TagClass_isSubclassOf_TagClass_header);

INSERT INTO staged_key SELECT 'class', source, target
FROM read_static_edges(:Tag_hasType_TagClass_files, :Tag_hasType_TagClass_header);

INSERT INTO staged_key SELECT 'city', source, target
FROM read_edges(:Person_isLocatedIn_City_files, :Person_isLocatedIn_City_header);

INSERT INTO staged_key SELECT 'moderator', source, target
FROM read_edges(:Forum_hasModerator_Person_files, :Forum_hasModerator_Person_header);

-- This is the one edge that points to the vertex which holds the key.
INSERT INTO staged_key SELECT 'forum', target, source
FROM read_edges(:Forum_containerOf_Post_files, :Forum_containerOf_Post_header);

INSERT INTO staged_key SELECT 'post creator', source, target
FROM read_edges(:Post_hasCreator_Person_files, :Post_hasCreator_Person_header);

INSERT INTO staged_key SELECT 'post country', source, target
FROM read_edges(:Post_isLocatedIn_Country_files, :Post_isLocatedIn_Country_header);

INSERT INTO staged_key SELECT 'comment creator', source, target
FROM read_edges(:Comment_hasCreator_Person_files, :Comment_hasCreator_Person_header);

INSERT INTO staged_key SELECT 'comment country', source, target
FROM read_edges(:Comment_isLocatedIn_Country_files, :Comment_isLocatedIn_Country_header);

INSERT INTO staged_key SELECT 'parent', source, target
FROM read_edges(:Comment_replyOf_Post_files, :Comment_replyOf_Post_header);

INSERT INTO staged_key SELECT 'parent', source, target
FROM read_edges(:Comment_replyOf_Comment_files, :Comment_replyOf_Comment_header);

INSERT INTO place
FROM read_parts(:Place_files, :Place_header, {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR', type: 'VARCHAR'})
LEFT JOIN keys_named('part of') USING (id);

INSERT INTO organisation
FROM read_parts(:Organisation_files, :Organisation_header,
  {id: 'BIGINT', type: 'VARCHAR', name: 'VARCHAR', url: 'VARCHAR'})
LEFT JOIN keys_named('seat') USING (id);

INSERT INTO tag_class
FROM read_parts(:TagClass_files, :TagClass_header, {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR'})
LEFT JOIN keys_named('superclass') USING (id);

INSERT INTO tag
FROM read_parts(:Tag_files, :Tag_header, {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR'})
LEFT JOIN keys_named('class') USING (id);

INSERT INTO staged_person BY NAME
FROM read_parts(:Person_files, :Person_header,
  {creation_date: 'TIMESTAMP', id: 'BIGINT', first_name: 'VARCHAR', last_name: 'VARCHAR', gender: 'VARCHAR',
    birthday: 'DATE', location_ip: 'VARCHAR', browser: 'VARCHAR', languages: 'VARCHAR', emails: 'VARCHAR'})
LEFT JOIN keys_named('city') city (id, city_id) USING (id);

INSERT INTO staged_forum BY NAME
FROM read_parts(:Forum_files, :Forum_header, {creation_date: 'TIMESTAMP', id: 'BIGINT', title: 'VARCHAR'})
LEFT JOIN keys_named('moderator') moderator (id, moderator_id) USING (id);

INSERT INTO staged_post BY NAME
FROM read_parts(:Post_files, :Post_header,
  {creation_date: 'TIMESTAMP', id: 'BIGINT', image_file: 'VARCHAR', location_ip: 'VARCHAR', browser: 'VARCHAR',
    language: 'VARCHAR', content: 'VARCHAR', length: 'INTEGER'})
LEFT JOIN keys_named('post creator') creator (id, creator_id) USING (id)
LEFT JOIN keys_named('forum') forum (id, forum_id) USING (id)
LEFT JOIN keys_named('post country') country (id, country_id) USING (id);

INSERT INTO staged_comment BY NAME
FROM read_parts(:Comment_files, :Comment_header,
  {creation_date: 'TIMESTAMP', id: 'BIGINT', location_ip: 'VARCHAR', browser: 'VARCHAR', content: 'VARCHAR',
    length: 'INTEGER'})
LEFT JOIN keys_named('comment creator') creator (id, creator_id) USING (id)
LEFT JOIN keys_named('comment country') country (id, country_id) USING (id)
LEFT JOIN keys_named('parent') parent (id, parent_id) USING (id);

DROP TABLE staged_key;
