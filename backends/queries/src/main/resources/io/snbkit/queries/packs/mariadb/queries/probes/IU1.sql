SELECT id, first_name, last_name, gender, birthday, creation_date, location_ip, browser, city_id, languages, emails,
  (SELECT json_arrayagg(tag_id) FROM snb_interest WHERE person_id = p.id),
  (SELECT json_arrayagg(json_array(university_id, class_year)) FROM snb_study WHERE person_id = p.id),
  (SELECT json_arrayagg(json_array(company_id, work_from)) FROM snb_job WHERE person_id = p.id)
FROM snb_person p
WHERE id = :personId
