SELECT id, creation_date, location_ip, browser, content, length, creator_id, country_id,
  if(parent_id = root_id, parent_id, -1), if(parent_id = root_id, -1, parent_id), tag_ids
FROM snb_message
WHERE id = :commentId AND id <> root_id
