% Negative concord. The expected outputs are model-labelled.

%> Não apareceu ninguém.
sentence([agent([pronoun(ninguém)]), subject_position(after_verb), action([verb(aparecer), tense(preterite)])]).
%> Ninguém viu nada.
sentence([agent([pronoun(ninguém)]), action([verb(ver), tense(preterite)]), patient([pronoun(nada)])]).
%> Em nenhum momento ele disse nada.
sentence([opening(pp(em, [det(nenhum), noun(momento)])), agent([pronoun(ele)]), action([verb(dizer), tense(preterite)]), patient([pronoun(nada)])]).
%> Eu não voltarei nunca mais.
sentence([agent([pronoun(eu)]), action([verb(voltar), tense(future)]), adjunct(adv('nunca mais'))]).
%> Eu não voltarei nunca mais.
sentence([agent([pronoun(eu)]), action([verb(voltar), tense(future), adv(não), adv('nunca mais')])]).
%> Ela nem sempre responde.
sentence([agent([pronoun(ela)]), action([verb(responder), adv('nem sempre')])]).
%> Ela não aceita em hipótese alguma.
sentence([agent([pronoun(ela)]), action([verb(aceitar)]), adjunct(pp('em hipótese alguma'))]).
%> Ela não vai de jeito nenhum.
sentence([agent([pronoun(ela)]), action([verb(ir), adv('de jeito nenhum')])]).
%> Ela venceu sem dúvida alguma.
sentence([agent([pronoun(ela)]), action([verb(vencer), tense(preterite)]), adjunct(pp('sem dúvida alguma'))]).
%> A prova não foi nada fácil.
sentence([agent([det(definite), noun(prova)]), action([verb(ser), tense(preterite)]), patient([adj(fácil, [adv(nada)])])]).
%> Ela teve uma ideia nada boa.
sentence([agent([pronoun(ela)]), action([verb(ter), tense(preterite)]), patient([det(um), noun(ideia), adj(bom, [adv(nada)])])]).
%> Ela é melhor que ninguém.
sentence([agent([pronoun(ela)]), action([verb(ser)]), patient([adj(bom, [than([pronoun(ninguém)])])])]).
%> Ele não é capaz de ferir ninguém.
sentence([agent([pronoun(ele)]), action([verb(ser), adv(não)]), patient([adj(capaz, [pp(de, clause([action([verb(ferir)]), patient([pronoun(ninguém)])]))])])]).
%> Ele tem medo de não encontrar ninguém.
sentence([agent([pronoun(ele)]), action([verb(ter)]), patient([noun(medo), pp(de, clause([action([verb(encontrar)]), patient([pronoun(ninguém)])]))])]).
%> Não é preciso levar nada.
sentence([agent(clause([action([verb(levar)]), patient([pronoun(nada)])])), action([verb(ser), adv(não)]), patient([adj(preciso)])]).
%> Ele não saiu porque não viu ninguém.
sentence([agent([pronoun(ele)]), action([verb(sair), tense(preterite), adv(não)]), adjunct(clause(porque, [action([verb(ver), tense(preterite)]), patient([pronoun(ninguém)])]))]).
%> Ele não pode ver nada.
sentence([agent([pronoun(ele)]), action([ordered([aux(poder), verb(ver)])]), patient([pronoun(nada)])]).
%> Não fales com ninguém.
sentence([action([verb(falar), mood(imperative), person(2)]), adjunct(pp(com, [pronoun(ninguém)]))]).
%> Nada ele disse.
sentence([ordered([patient([pronoun(nada)]), agent([pronoun(ele)]), action([verb(dizer), tense(preterite)])])]).
