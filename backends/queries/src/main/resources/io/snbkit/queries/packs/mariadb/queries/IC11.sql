WITH near (id) AS (
  SELECT friend_id FROM snb_knows WHERE person_id = :personId
  UNION
  SELECT far.friend_id
  FROM snb_knows k STRAIGHT_JOIN snb_knows far ON far.person_id = k.friend_id
  WHERE k.person_id = :personId AND far.friend_id <> :personId
)
SELECT STRAIGHT_JOIN p.id, p.first_name, p.last_name, company.name, j.work_from
FROM snb_place country
JOIN snb_organisation company ON company.place_id = country.id
JOIN snb_job j ON j.company_id = company.id
JOIN near ON near.id = j.person_id
JOIN snb_person p ON p.id = j.person_id
WHERE country.type = 'country' AND country.name = :countryName AND j.work_from < :workFromYear
ORDER BY j.work_from, p.id, company.name DESC
LIMIT :limit
