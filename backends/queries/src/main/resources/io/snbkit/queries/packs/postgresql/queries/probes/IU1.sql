SELECT id, first_name, last_name, gender, birthday, creation_date, location_ip, browser, city_id, languages, emails,
  ARRAY(SELECT tag_id FROM snb.interest WHERE person_id = p.id), studies.*, jobs.*
FROM snb.person p
CROSS JOIN LATERAL (SELECT array_agg(university_id), array_agg(class_year) FROM snb.study WHERE person_id = p.id) studies
CROSS JOIN LATERAL (SELECT array_agg(company_id), array_agg(work_from) FROM snb.job WHERE person_id = p.id) jobs
WHERE id = :personId
