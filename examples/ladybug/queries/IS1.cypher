MATCH (person:Person {id: $personId})-[:IS_LOCATED_IN]->(city:Place)
RETURN person.firstName, person.lastName, person.birthday, person.locationIP, person.browserUsed, city.id, person.gender,
  person.creationDate
