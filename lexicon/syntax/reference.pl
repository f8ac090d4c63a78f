% another(Pronoun): alone, it is another of something just named (*troque por outro*).

another([outro]).

% speech_verb(Verb): its subject is a person, as in *diz ele*.

speech_verb([acrescentar, afirmar, avaliar, comentar, completar, concluir, contar, declarar,
    defender, dizer, escrever, explicar, falar, lembrar, negar, perguntar, relatar, responder,
    ressaltar]).

% cites(Link): a source comes after it, as in *segundo ele* and *conforme se lê*.

cites([segundo, conforme]).

% supposes(Verb): with *se* and no subject, it is said of anyone (*mais do que se esperava*).

supposes([acreditar, esperar, imaginar, pensar, prever, saber, supor]).

% often_impersonal(Predicate): with no subject, it is seldom said of the subject before it.

often_impersonal([adiantar, caber, convir, tratar, impossível, improvável, inviável, necessário,
    óbvio, possível, preciso, provável, viável]).

% points_to_predicate(Pronoun): as a subject, it agrees with the noun after *ser* (*esta é a
% conta*).

points_to_predicate([este, esse, aquele, qual]).

% becomes(Verb): a noun after it describes its subject (*tornou-se sócia*).

becomes([tornar, virar]).

% introduces_role(Verb, Preposition): the bare noun after the preposition says what the verb's
% object, or else its subject, is or becomes (*promovida a diretora*).

introduces_role(_, como).
introduces_role(_, Word) :- memberchk(Word, [cargo, condição, qualidade]).     % *na qualidade de*
introduces_role(Verb, a) :- memberchk(Verb, [alçar, candidatar, concorrer, elevar, passar, promover,
    rebaixar]).
introduces_role(Verb, para) :-
    memberchk(Verb, [designar, eleger, escolher, indicar, nomear, promover]).
introduces_role(dar, por).

% kind_of_place(Noun): what is called so is a place, which *de* then names: *a cidade de Natal*.

kind_of_place([bairro, capital, cidade, distrito, estado, ilha, município, país, província, região,
    território, vila]).
