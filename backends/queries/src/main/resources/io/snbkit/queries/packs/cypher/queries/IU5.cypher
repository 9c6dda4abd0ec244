// A row without a write tells snbkit that the membership exists already.
MATCH (forum:Forum {id: $forumId}), (person:Person {id: $personId})
MERGE (forum)-[membership:HAS_MEMBER]->(person)
ON CREATE SET membership.joinDate = $creationDate
RETURN true
