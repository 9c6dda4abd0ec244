WITH namesake AS (
  SELECT p.id, p.last_name,
    CASE
      WHEN EXISTS (SELECT 1 FROM snb_knows WHERE person_id = :personId AND friend_id = p.id) THEN 1
      WHEN EXISTS (
        SELECT 1
        FROM snb_knows k STRAIGHT_JOIN snb_knows mine ON mine.person_id = :personId AND mine.friend_id = k.friend_id
        WHERE k.person_id = p.id) THEN 2
      WHEN EXISTS (
        SELECT 1
        FROM snb_knows k
        STRAIGHT_JOIN (
          SELECT DISTINCT far.friend_id AS id
          FROM snb_knows near STRAIGHT_JOIN snb_knows far ON far.person_id = near.friend_id
          WHERE near.person_id = :personId
        ) second ON second.id = k.friend_id
        WHERE k.person_id = p.id) THEN 3
    END AS distance
  FROM snb_person p
  WHERE p.first_name = :firstName AND p.id <> :personId
  HAVING distance IS NOT NULL
  ORDER BY distance, p.last_name, p.id
  LIMIT :limit
)
SELECT STRAIGHT_JOIN p.id, p.last_name, namesake.distance, p.birthday, p.creation_date, p.gender, p.browser,
  p.location_ip, p.emails, p.languages, city.name,
  (SELECT json_arrayagg(json_array(university.name, s.class_year, town.name))
    FROM snb_study s
    JOIN snb_organisation university ON university.id = s.university_id
    JOIN snb_place town ON town.id = university.place_id
    WHERE s.person_id = p.id),
  (SELECT json_arrayagg(json_array(company.name, j.work_from, country.name))
    FROM snb_job j
    JOIN snb_organisation company ON company.id = j.company_id
    JOIN snb_place country ON country.id = company.place_id
    WHERE j.person_id = p.id)
FROM namesake
JOIN snb_person p ON p.id = namesake.id
JOIN snb_place city ON city.id = p.city_id
ORDER BY namesake.distance, namesake.last_name, namesake.id
