-- Only the snapshot has the static tables, so these four statements are skipped in a batch.
INSERT INTO place
FROM read_parts(:Place_files, :Place_header,
  {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR', type: 'VARCHAR', part_of_id: 'BIGINT'});

INSERT INTO organisation
FROM read_parts(:Organisation_files, :Organisation_header,
  {id: 'BIGINT', type: 'VARCHAR', name: 'VARCHAR', url: 'VARCHAR', place_id: 'BIGINT'});

INSERT INTO tag_class
FROM read_parts(:TagClass_files, :TagClass_header,
  {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR', parent_id: 'BIGINT'});

INSERT INTO tag
FROM read_parts(:Tag_files, :Tag_header, {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR', class_id: 'BIGINT'});

INSERT INTO staged_person BY NAME
FROM read_parts(:Person_files, :Person_header,
  {creation_date: 'TIMESTAMP', id: 'BIGINT', first_name: 'VARCHAR', last_name: 'VARCHAR', gender: 'VARCHAR',
    birthday: 'DATE', location_ip: 'VARCHAR', browser: 'VARCHAR', city_id: 'BIGINT', languages: 'VARCHAR',
    emails: 'VARCHAR'});

INSERT INTO staged_forum BY NAME
FROM read_parts(:Forum_files, :Forum_header,
  {creation_date: 'TIMESTAMP', id: 'BIGINT', title: 'VARCHAR', moderator_id: 'BIGINT'});

INSERT INTO staged_post BY NAME
FROM read_parts(:Post_files, :Post_header,
  {creation_date: 'TIMESTAMP', id: 'BIGINT', image_file: 'VARCHAR', location_ip: 'VARCHAR', browser: 'VARCHAR',
    language: 'VARCHAR', content: 'VARCHAR', length: 'INTEGER', creator_id: 'BIGINT', forum_id: 'BIGINT',
    country_id: 'BIGINT'});

-- Posts and comments share one space of ids, so one column can name either as the parent.
INSERT INTO staged_comment BY NAME
SELECT * EXCLUDE (post_id, comment_id), coalesce(post_id, comment_id) AS parent_id
FROM read_parts(:Comment_files, :Comment_header,
  {creation_date: 'TIMESTAMP', id: 'BIGINT', location_ip: 'VARCHAR', browser: 'VARCHAR', content: 'VARCHAR',
    length: 'INTEGER', creator_id: 'BIGINT', country_id: 'BIGINT', post_id: 'BIGINT', comment_id: 'BIGINT'});
