INSERT INTO snb_message (
  id, creation_date, creator_id, country_id, forum_id, root_id, length, location_ip, browser, language, image_file,
  content)
VALUES (
  :postId, :creationDate, :authorPersonId, :countryId, :forumId, :postId, :length, :locationIp, :browserUsed,
  :language, :imageFile, :content);

-- Tags are a set, so a repeated tag is no mistake.
INSERT INTO snb_message_tag (message_id, tag_id) VALUES (:postId, :tagId)
ON DUPLICATE KEY UPDATE added = added;
