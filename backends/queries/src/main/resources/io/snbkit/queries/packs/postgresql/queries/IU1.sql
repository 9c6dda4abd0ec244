WITH interests AS (
  INSERT INTO snb.interest SELECT DISTINCT :personId, id FROM unnest(:tagIds) tag (id)
),
studies AS (
  INSERT INTO snb.study
  SELECT DISTINCT :personId, id, year FROM unnest(:studyAt.organizationId, :studyAt.year) study (id, year)
),
jobs AS (
  INSERT INTO snb.job
  SELECT DISTINCT :personId, id, year FROM unnest(:workAt.organizationId, :workAt.year) job (id, year)
)
INSERT INTO snb.person (
  id, first_name, last_name, gender, birthday, creation_date, location_ip, browser, city_id, languages, emails)
VALUES (
  :personId, :personFirstName, :personLastName, :gender, :birthday, :creationDate, :locationIp, :browserUsed,
  :cityId, :languages, :emails)
