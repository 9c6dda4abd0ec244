INSERT INTO snb_message (
  id, creation_date, creator_id, country_id, forum_id, root_id, length, location_ip, browser, language, image_file,
  content, tag_ids)
SELECT :postId, :creationDate, p.id, country.id, f.id, :postId, :length, :locationIp, :browserUsed, :language,
  :imageFile, :content, list_distinct(:tagIds)
FROM snb_person p, snb_place country, snb_forum f
WHERE p.id = :authorPersonId AND country.id = :countryId AND f.id = :forumId
  AND (SELECT count(*) FROM snb_tag WHERE id IN :tagIds) = list_unique(:tagIds)
