MATCH (:Person)-[friendship:KNOWS {added: true}]->(:Person) DELETE friendship;
MATCH (:Person)-[liked:LIKES {added: true}]->(:Message) DELETE liked;
MATCH (:Forum)-[membership:HAS_MEMBER {added: true}]->(:Person) DELETE membership;
MATCH (message:Message {added: true}) DETACH DELETE message;
MATCH (forum:Forum {added: true}) DETACH DELETE forum;
MATCH (person:Person {added: true}) DETACH DELETE person
