INSERT INTO snb_person (
  id, first_name, last_name, gender, birthday, creation_date, location_ip, browser, city_id, languages, emails,
  tag_ids, studies, jobs)
SELECT :personId, :personFirstName, :personLastName, :gender, :birthday, :creationDate, :locationIp, :browserUsed,
  id, :languages, :emails, list_distinct(:tagIds),
  list_distinct(list_zip(:studyAt.organizationId, :studyAt.year)),
  list_distinct(list_zip(:workAt.organizationId, :workAt.year))
FROM snb_place
WHERE id = :cityId
  AND (SELECT count(*) FROM snb_tag WHERE id IN :tagIds) = list_unique(:tagIds)
  AND (SELECT count(*) FROM snb_organisation WHERE id IN list_concat(:studyAt.organizationId, :workAt.organizationId))
    = list_unique(list_concat(:studyAt.organizationId, :workAt.organizationId))
