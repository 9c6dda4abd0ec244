SELECT first_name, last_name, birthday, location_ip, browser, city_id, gender, creation_date
FROM snb_person
WHERE id = :personId
