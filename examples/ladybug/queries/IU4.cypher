MATCH (moderator:Person {id: $moderatorId})
CREATE (forum:Forum {id: $forumId, title: $forumTitle, creationDate: $creationDate, added: true})-[:HAS_MODERATOR]->(moderator)
RETURN forum.id;

MATCH (forum:Forum {id: $forumId}), (tag:Tag {id: $tagId})
CREATE (forum)-[:HAS_TAG]->(tag)
RETURN tag.id
