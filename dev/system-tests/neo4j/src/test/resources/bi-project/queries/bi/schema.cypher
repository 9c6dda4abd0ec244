MATCH (old:BiPerson|BiForum|BiMessage) DETACH DELETE old;
CREATE INDEX bi_person IF NOT EXISTS FOR (person:BiPerson) ON person.id;
CREATE INDEX bi_forum IF NOT EXISTS FOR (forum:BiForum) ON forum.id;
CREATE INDEX bi_message IF NOT EXISTS FOR (message:BiMessage) ON message.id;
CALL db.awaitIndexes();
