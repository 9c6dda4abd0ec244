MATCH (person:Person {id: $personId})-[like:LIKES]->(comment:Comment {id: $commentId})
RETURN person.id, comment.id, like.creationDate
