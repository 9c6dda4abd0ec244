// A row without a write tells snbkit that the like exists already.
MATCH (person:Person {id: $personId}), (post:Post {id: $postId})
MERGE (person)-[like:LIKES]->(post)
ON CREATE SET like.creationDate = $creationDate
RETURN true
