WITH friend AS (SELECT friend_id AS id FROM snb.knows WHERE person_id = :personId),
second AS (SELECT k.friend_id AS id FROM friend JOIN snb.knows k ON k.person_id = friend.id),
namesake AS (
  SELECT p.*,
    CASE
      WHEN p.id IN (SELECT id FROM friend) THEN 1
      WHEN p.id IN (SELECT id FROM second) THEN 2
      WHEN (SELECT bool_or(k.friend_id IN (SELECT id FROM second)) FROM snb.knows k WHERE k.person_id = p.id) THEN 3
    END AS distance
  FROM snb.person p
  WHERE p.first_name = :firstName AND p.id <> :personId
),
found AS (
  SELECT * FROM namesake
  WHERE distance IS NOT NULL
  ORDER BY distance, convert_to(last_name, 'UTF8'), id
  LIMIT :limit
)
SELECT found.id, last_name, distance, birthday, creation_date, gender, browser, location_ip, emails, languages,
  city.name, studies.*, jobs.*
FROM found
JOIN snb.place city ON city.id = found.city_id
CROSS JOIN LATERAL (
  SELECT array_agg(university.name), array_agg(s.class_year), array_agg(town.name)
  FROM snb.study s
  JOIN snb.organisation university ON university.id = s.university_id
  JOIN snb.place town ON town.id = university.place_id
  WHERE s.person_id = found.id
) studies
CROSS JOIN LATERAL (
  SELECT array_agg(company.name), array_agg(j.work_from), array_agg(country.name)
  FROM snb.job j
  JOIN snb.organisation company ON company.id = j.company_id
  JOIN snb.place country ON country.id = company.place_id
  WHERE j.person_id = found.id
) jobs
ORDER BY distance, convert_to(last_name, 'UTF8'), found.id
