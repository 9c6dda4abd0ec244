INSERT INTO snb_person (
  id, first_name, last_name, gender, birthday, creation_date, location_ip, browser, city_id, languages, emails)
VALUES (
  :personId, :personFirstName, :personLastName, :gender, :birthday, :creationDate, :locationIp, :browserUsed,
  :cityId, :languages, :emails);

-- These lists are sets, so a repeated element is no mistake.
INSERT INTO snb_interest (person_id, tag_id) VALUES (:personId, :tagId)
ON DUPLICATE KEY UPDATE added = added;

INSERT INTO snb_study (person_id, university_id, class_year) VALUES (:personId, :organizationId, :classYear)
ON DUPLICATE KEY UPDATE added = added;

INSERT INTO snb_job (person_id, company_id, work_from) VALUES (:personId, :organizationId, :workFrom)
ON DUPLICATE KEY UPDATE added = added;
