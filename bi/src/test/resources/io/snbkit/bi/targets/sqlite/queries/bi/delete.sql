DELETE FROM person WHERE id = :Person.id;
DELETE FROM forum WHERE id = :Forum.id;
INSERT INTO gone VALUES (:Post.id);
INSERT INTO gone VALUES (:Comment.id);
DELETE FROM knows WHERE one IN (:Person_knows_Person.Person1Id, :Person_knows_Person.Person2Id)
  AND other IN (:Person_knows_Person.Person1Id, :Person_knows_Person.Person2Id);

DELETE FROM knows WHERE one NOT IN (SELECT id FROM person) OR other NOT IN (SELECT id FROM person);
DELETE FROM forum WHERE moderator NOT IN (SELECT id FROM person) AND (title GLOB 'Wall of *' OR title GLOB 'Album *');
UPDATE forum SET moderator = NULL WHERE moderator NOT IN (SELECT id FROM person);
WITH RECURSIVE lost (id) AS (
  SELECT id FROM message
  WHERE id IN (SELECT id FROM gone) OR creator NOT IN (SELECT id FROM person) OR forum NOT IN (SELECT id FROM forum)
  UNION SELECT message.id FROM lost JOIN message ON parent = lost.id)
DELETE FROM message WHERE id IN lost;
DELETE FROM gone;
