SELECT p.id, p.first_name, p.last_name, company.name, j.work_from
FROM snb.within_two_hops near
JOIN snb.job j ON j.person_id = near.other_id
JOIN snb.organisation company ON company.id = j.company_id
JOIN snb.place country ON country.id = company.place_id AND country.type = 'country'
JOIN snb.person p ON p.id = j.person_id
WHERE near.person_id = :personId AND country.name = :countryName AND j.work_from < :workFromYear
ORDER BY j.work_from, p.id, convert_to(company.name, 'UTF8') DESC
LIMIT :limit
