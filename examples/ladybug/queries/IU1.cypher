MATCH (city:Place {id: $cityId})
CREATE (person:Person {id: $personId, firstName: $personFirstName, lastName: $personLastName, gender: $gender,
  birthday: $birthday, creationDate: $creationDate, locationIP: $locationIp, browserUsed: $browserUsed,
  emails: $emails, languages: $languages, added: true})-[:IS_LOCATED_IN]->(city)
RETURN person.id;

MATCH (person:Person {id: $personId}), (tag:Tag {id: $tagId})
CREATE (person)-[:HAS_INTEREST]->(tag)
RETURN tag.id;

MATCH (person:Person {id: $personId}), (university:Organisation {id: $organizationId})
CREATE (person)-[:STUDY_AT {classYear: $classYear}]->(university)
RETURN university.id;

MATCH (person:Person {id: $personId}), (company:Organisation {id: $organizationId})
CREATE (person)-[:WORK_AT {workFrom: $workFrom}]->(company)
RETURN company.id
