% object_control(Verb): its infinitive or its subjunctive is said of its object or its recipient.

object_control([aconselhar, acusar, agradecer, ajudar, autorizar, chamar, contratar, convencer,
    convidar, convocar, criticar, culpar, desafiar, designar, dizer, elogiar, ensinar, escolher,
    exigir, impedir, implorar, indicar, instruir, mandar, multar, ordenar, orientar, parabenizar,
    pedir, permitir, possibilitar, proibir, propor, punir, recomendar, rogar, solicitar, sugerir,
    suplicar]).

% completes(Preposition): its infinitive is a complement of the word before it. That of an
% adverbial_link(Preposition) mostly gives a purpose or a cause.

completes([a, com, de, em]).
adverbial_link([para, por]).

% control_preposition(Verb, Preposition): before an infinitive, it passes on the object of that
% verb, or of `any` verb.

control_preposition(any, a).
control_preposition(any, de).
control_preposition([chamar, contratar, convidar, convocar, designar, dizer, escolher, implorar,
    indicar, orientar, pedir], para).
control_preposition([agradecer, criticar, culpar, elogiar, multar, parabenizar, punir], por).

% subject_control(Verb): its infinitive is said of its subject, even beside an object.

subject_control([ameaçar, garantir, jurar, prometer]).

% causative(Verb): the subject of its infinitive is its own object (*deixou-me sair*).

causative([deixar, escutar, fazer, mandar, ouvir, sentir, ver]).

% object_predicate(Verb): a bare adjective or noun after it says what its object is or becomes.

object_predicate([achar, aclamar, apelidar, chamar, considerar, constituir, coroar, declarar,
    deixar, denominar, designar, eleger, encontrar, imaginar, julgar, manter, nomear, preferir,
    proclamar, querer, reeleger, supor, tornar]).

% runs_out(Verb): it is said of the thing that is acted on, and not of who acts.

runs_out([caducar, esgotar, estragar, expirar, prescrever]).

% describes_agent(Adjective): it is said of who acts, even after those verbs.

describes_agent([apressado, escoltado, sozinho]).

% neuter_adjective(Adjective), neuter_ending(Ending): after *o*, it needs no noun (*o esperado*).

neuter_adjective([bastante, comum, contrário, costumeiro, essencial, habitual, ideal, importante,
    inverso, justo, máximo, mínimo, necessário, normal, oposto, possível, previsto, razoável,
    seguinte, suficiente, usual]).
neuter_ending([ado, ido]).

% epicene(Noun): it has one gender, and is said of men and women alike.

epicene([alma, autoridade, celebridade, cobaia, cônjuge, criança, criatura, estrela, figura, fonte,
    gênio, ídolo, indivíduo, liderança, membro, neném, parte, personalidade, pessoa, revelação, ser,
    sujeito, testemunha, visita, vítima]).

% abstract_noun(Noun): *ser* identifies it with someone of either sex (*a causa é o professor*).

abstract_noun([alternativa, alvo, aposta, atração, baixa, causa, chave, culpa, destaque, diferença,
    dúvida, escolha, esperança, exceção, foco, inspiração, motivo, novidade, opção, preocupação,
    prioridade, problema, promessa, questão, razão, referência, resposta, saída, segredo, solução,
    surpresa, tema]).

% person_noun(Noun): it names a person, though it has one gender only.

person_noun([avó, avô, dama, frade, freira, genro, homem, madrinha, mãe, marido, moça, mulher, nora,
    padre, padrinho, pai, rapaz]).

% partitive(Word): it picks some out of the phrase with *de* after it, and takes its gender.

partitive([algum, 'cada um', nenhum, outro, qual, qualquer, quanto, um]).

% collective(Noun): its verb may agree with the phrase with *de* after it, if that is stated.

collective([conjunto, grupo, maioria, metade, minoria, parcela, parte, restante, resto, série,
    terço, totalidade]).

% bound_word(Word): the verb agrees with the amount after it (*mais de dois chegaram*).

bound_word([mais, menos]).

% percent_sign(Ending): how a percentage ends.

percent_sign(['%', 'por cento']).

% impersonal_with(Verb, Complements): with one of these, and no subject, it is impersonal.

impersonal_with(fazer, [ano, calor, década, dia, frio, grau, hora, mês, minuto, século, semana,
    sentido, sol, tempo, vento]).
impersonal_with(dar, [tempo]).
impersonal_with(valer, [pena]).
impersonal_with(estar, [calor, frio, nublado]).
impersonal_with(ser, [caso, cedo, dia, hora, inverno, madrugada, noite, outono, primavera, tarde,
    verão, verdade]).

% takes_clause_subject(Verb): with no subject, the clause after it is its subject (*convém que*).

takes_clause_subject([acontecer, bastar, caber, constar, convir, cumprir, importar, ocorrer,
    parecer, urgir]).

% precedes_its_subject(Verb): so does this one, even with an object (*vale a pena esperar*).

precedes_its_subject([custar, valer]).

% marks_purpose(Preposition): before a passive infinitive, as in *a conta a ser paga*.

marks_purpose([a, para]).

% often_impersonal(Predicate): with no subject, it is seldom said of the subject before it.

often_impersonal([adiantar, caber, convir, tratar, impossível, improvável, inviável, necessário,
    óbvio, possível, preciso, provável, viável]).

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
