SELECT id, image_file, creation_date, location_ip, browser, language, content, length, creator_id, forum_id,
  country_id, (SELECT json_arrayagg(tag_id) FROM snb_message_tag WHERE message_id = m.id)
FROM snb_message m
WHERE id = :postId AND parent_id IS NULL
