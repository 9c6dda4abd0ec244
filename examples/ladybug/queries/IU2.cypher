MATCH (person:Person {id: $personId}), (post:Message {id: $postId})
WHERE post.isPost
CREATE (person)-[:LIKES {creationDate: $creationDate, added: true}]->(post)
RETURN post.id
