// A row without a write tells snbkit that the like exists already.
MATCH (person:Person {id: $personId}), (comment:Comment {id: $commentId})
MERGE (person)-[like:LIKES]->(comment)
ON CREATE SET like.creationDate = $creationDate
RETURN true
