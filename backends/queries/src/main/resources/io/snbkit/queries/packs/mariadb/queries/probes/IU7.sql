SELECT id, creation_date, location_ip, browser, content, length, creator_id, country_id,
  if(parent_is_post, parent_id, -1), if(parent_is_post, -1, parent_id),
  (SELECT json_arrayagg(tag_id) FROM snb_message_tag WHERE message_id = m.id)
FROM snb_message m
WHERE id = :commentId AND parent_id IS NOT NULL
