SELECT id, image_file, creation_date, location_ip, browser, language, content, length, creator_id, forum_id,
  country_id, tag_ids
FROM snb_message
WHERE id = :postId AND id = root_id
