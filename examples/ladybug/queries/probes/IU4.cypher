MATCH (forum:Forum {id: $forumId})
OPTIONAL MATCH (forum)-[:HAS_MODERATOR]->(moderator:Person)
OPTIONAL MATCH (forum)-[:HAS_TAG]->(tag:Tag)
RETURN forum.id, forum.title, forum.creationDate, moderator.id, collect(tag.id)
