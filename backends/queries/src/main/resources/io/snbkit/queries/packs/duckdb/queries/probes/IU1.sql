SELECT id, first_name, last_name, gender, birthday, creation_date, location_ip, browser, city_id, languages, emails,
  tag_ids, studies, jobs
FROM snb_person
WHERE id = :personId
