SELECT id, creation_date, location_ip, browser, content, length, creator_id, country_id,
  CASE WHEN parent_is_post THEN parent_id ELSE -1 END,
  CASE WHEN parent_is_post THEN -1 ELSE parent_id END,
  ARRAY(SELECT tag_id FROM snb.message_tag WHERE message_id = m.id)
FROM snb.message m
WHERE id = :commentId AND parent_id IS NOT NULL
