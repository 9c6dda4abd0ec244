WITH tags AS (
  INSERT INTO snb.message_tag SELECT DISTINCT :postId, id FROM unnest(:tagIds) tag (id)
)
INSERT INTO snb.message (
  id, creation_date, creator_id, country_id, forum_id, length, location_ip, browser, language, image_file, content)
VALUES (
  :postId, :creationDate, :authorPersonId, :countryId, :forumId, :length, :locationIp, :browserUsed, :language,
  :imageFile, :content)
