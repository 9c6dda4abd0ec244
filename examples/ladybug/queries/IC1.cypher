MATCH (person:Person {id: $personId})-[path:KNOWS* SHORTEST 1..3]-(friend:Person)
WHERE friend.firstName = $firstName AND friend.id <> $personId
WITH friend, length(path) AS distance
ORDER BY distance, friend.lastName, friend.id
LIMIT $limit
MATCH (friend)-[:IS_LOCATED_IN]->(city:Place)
OPTIONAL MATCH (friend)-[study:STUDY_AT]->(university:Organisation)-[:IS_LOCATED_IN]->(campus:Place)
WITH friend, distance, city.name AS cityName,
  collect(CASE WHEN university.id IS NOT NULL THEN {name: university.name, year: study.classYear, place: campus.name} END) AS universities
OPTIONAL MATCH (friend)-[job:WORK_AT]->(company:Organisation)-[:IS_LOCATED_IN]->(country:Place)
WITH friend, distance, cityName, universities,
  collect(CASE WHEN company.id IS NOT NULL THEN {name: company.name, year: job.workFrom, place: country.name} END) AS companies
RETURN friend.id, friend.lastName, distance, friend.birthday, friend.creationDate, friend.gender, friend.browserUsed,
  friend.locationIP, friend.emails, friend.languages, cityName, universities, companies
ORDER BY distance, friend.lastName, friend.id
