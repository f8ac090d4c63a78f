% The constructs of constructs.pl, as they meet in running text. The outputs are model-labelled.

object(ana, [name('Ana')]).
object(rui, [name('Rui')]).
object(eva, [name('Eva')]).
object(firm, [det(definite), noun(empresa)]).
object(girls, [det(definite), noun(meninas)]).
object(tenant, [det(definite), noun('LOCATÁRIA')]).
act(said, [verb(dizer), tense(preterite)]).
act(came, [verb(chegar), tense(preterite)]).

% Values
%> Mais de 60% das escolas foram fechadas.
sentence([patient([percent(60, adv('mais de')), pp(de, [det(definite), noun(escolas)])]), voice(passive), action([verb(fechar), tense(preterite)])]).
%> Quase 1,5 milhão de pessoas foram vacinadas.
sentence([patient([count(1500000, [scaled, adv(quase)]), noun(pessoa)]), voice(passive), action([verb(vacinar), tense(preterite)])]).
%> A multa é de até R$ 5.000,00.
sentence([agent([det(definite), noun(multa)]), action([verb(ser), prep(de)]), patient([money(5000, adv(até))])]).
%> A empresa precisa de cerca de 2 kg de arroz.
sentence([agent(firm), action([verb(precisar)]), patient([measure(2, kg, adv('cerca de')), noun(arroz)])]).
%> Ana chegou por volta das 15h.
sentence([agent(ana), action(came), adjunct(pp('por volta de', [time(15, 0)]))]).
%> Ana falou com mais de 20 pessoas.
sentence([agent(ana), action([verb(falar), tense(preterite)]), adjunct(pp(com, [adv('mais de'), count(20), noun(pessoa)]))]).
%> Ana falou com pelo menos 20 pessoas.
sentence([agent(ana), action([verb(falar), tense(preterite)]), adjunct(pp(com, [count(20, adv('pelo menos')), noun(pessoa)]))]).
%> Ana pagou cerca de R$ 20,00.
sentence([agent(ana), action([verb(pagar), tense(preterite)]), patient([adv('cerca de'), money(20)])]).
%> Menos de 2 alunas chegaram.
sentence([agent([count(2, adv('menos de')), noun(aluna)]), action(came)]).
%> Mais da metade das alunas chegou.
sentence([agent([adv('mais de'), det(definite), noun(metade), pp(de, [det(definite), noun(alunas)])]), action(came)]).
%> Até 30 (trinta) dias.
sentence([patient([count(30, [digits, words, adv(até)]), noun(dia)])]).
%> O prazo de 30 (trinta) meses.
sentence([patient([det(definite), noun(prazo), pp(de, [duration(30, months, [digits, words])])])]).
%> O prazo de 90 dias.
sentence([patient([det(definite), noun(prazo), pp(de, [duration(90, days)])])]).
%> Em 48 horas.
sentence([adjunct(pp(em, [duration(48, hours)]))]).
%> Há 18 meses.
sentence([adjunct([ago(18, months)])]).
%> 21 (vinte e uma) parcelas e 1 (uma) via.
sentence([patient(and([[count(21, [digits, words]), noun(parcela)], [count(1, [digits, words]), noun(via)]]))]).
%> 2.000.000 (dois milhões) de ações.
sentence([patient([count(2000000, [digits, words]), noun(ação)])]).
%> No 5º (quinto) dia útil.
sentence([adjunct(pp(em, [det(definite), ordinal(5, both), noun(dia), adj(útil)]))]).
%> € 1.200,50, JP¥ 300, CHF 20,00 e ARS 5,00.
sentence([patient(and([[money(1200.5, currency('EUR'))], [money(300, currency('JPY'))], [money(20, currency('CHF'))], [money(5, currency('ARS'))]]))]).
%> Um milhão de dólares, um euro e duzentos ienes.
sentence([patient(and([[money(1000000, [words, currency('USD')])], [money(1, [words, currency(eur)])], [money(200, [words, currency('JPY')])]]))]).
%> Entre US$ 10,00 e US$ 20,00.
sentence([patient([range(money(10, currency('USD')), money(20, currency('USD')))])]).
%> De 2 a 3 dias.
sentence([adjunct(pp(de, [range(count(2), duration(3, days))]))]).
%> Desde ontem, até amanhã, de anteontem e para hoje.
sentence([patient(and([[pp(desde, [relative_date('2026-02-28', '2026-03-01')])], [pp(até, [relative_date('2026-03-02', '2026-03-01')])], [pp(de, [relative_date('2026-02-27', '2026-03-01')])], [pp(para, [relative_date('2026-03-01', '2026-03-01')])]]))]).
%> Ana chegou há 5 dias.
sentence([agent(ana), action(came), adjunct([relative_date('2026-02-24', '2026-03-01')])]).
%> Ana chegou ontem.
sentence([agent(ana), action(came), adjunct(pp(em, [relative_date('2026-02-28', '2026-03-01')]))]).
%> Ana chegou há 1 ano.
sentence([agent(ana), action(came), adjunct([relative_date('2025-02-24', '2026-03-01')])]).
%> Ana chegou ontem às 15h.
sentence([agent(ana), action(came), adjunct([relative_date('2026-02-28', '2026-03-01'), time(15, 0)])]).
%> A reunião de 3 dias atrás.
sentence([patient([det(definite), noun(reunião), pp(de, [ago(3, days)])])]).
%> Há 90 minutos.
sentence([adjunct([ago(90, minutes)])]).
%> As 2 horas foram perdidas.
sentence([patient([det(definite), duration(2, hours)]), voice(passive), action([verb(perder), tense(preterite)])]).
%> Nenhum caso foi registrado.
sentence([patient([count(0, nenhum), noun(caso)]), voice(passive), action([verb(registrar), tense(preterite)])]).
%> Não há nenhuma vaga disponível.
sentence([action([verb(haver)]), patient([count(0, nenhum), noun(vaga), adj(disponível)])]).
%> Ana saiu sem nenhum erro.
sentence([agent(ana), action([verb(sair), tense(preterite)]), adjunct(pp(sem, [count(0, nenhum), noun(erros)]))]).
%> Nenhuma das alunas chegou.
sentence([agent([count(0, nenhum), pp(de, [det(definite), noun(alunas)])]), action(came)]).
%> Não chegou nenhuma encomenda.
sentence([action(came), patient([count(0, nenhum), noun(encomenda)])]).

% Adverbs in phrases
%> Até o diretor gostou apenas do bolo.
sentence([agent([adv(até), det(definite), noun(diretor)]), action([verb(gostar), tense(preterite)]), patient([adv(apenas), det(definite), noun(bolo)])]).
%> Ana viu só a mim.
sentence([agent(ana), action([verb(ver), tense(preterite)]), patient([adv(só), pronoun(eu)])]).
%> Nem Rui chegou.
sentence([agent([adv(nem), name('Rui')]), action(came)]).
%> Ana não viu nem Rui.
sentence([agent(ana), action([verb(ver), tense(preterite)]), patient([adv(nem), name('Rui')])]).
%> Ana mora aqui.
sentence([agent(ana), action([verb(morar)]), patient([adv(aqui)])]).
%> Ana vai lá.
sentence([agent(ana), action([verb(ir)]), patient([adv(lá)])]).
%> Quase todas as meninas chegaram.
sentence([agent([adv(quase), det(todo), noun(meninas)]), action(came)]).
%> Ana falou com quase todas as meninas.
sentence([agent(ana), action([verb(falar), tense(preterite)]), adjunct(pp(com, [adv(quase), det(todo), noun(meninas)]))]).
%> Só Ana e Rui chegaram.
sentence([agent([adv(só), head(and([ana, rui]))]), action(came)]).

% A clause as the subject, and free relatives
%> É vedado à LOCATÁRIA sublocar o imóvel.
sentence([agent(clause([action([verb(sublocar)]), patient([det(definite), noun(imóvel)])])), action([verb(ser)]), patient([adj(vedado)]), recipient(tenant)]).
%> Cabe à LOCATÁRIA pagar as contas.
sentence([agent(clause([action([verb(pagar)]), patient([det(definite), noun(contas)])])), action([verb(caber)]), recipient(tenant)]).
%> Seria bom que as meninas chegassem e Rui saísse.
sentence([agent(clause(and([[agent(girls), action([verb(chegar)])], [agent(rui), action([verb(sair)])]]))), action([verb(ser), tense(conditional)]), patient([adj(bom)])]).
%> É provável que Ana tenha chegado.
sentence([agent(clause([agent(ana), action(came)])), action([verb(ser)]), patient([adj(provável)])]).
%> Parece que Ana chegou.
sentence([agent(clause([agent(ana), action(came)])), action([verb(parecer)])]).
%> Fica acordado que a LOCATÁRIA pagará.
sentence([patient(clause([agent(tenant), action([verb(pagar), tense(future)])])), voice(passive), action([aux(ficar, participle), verb(acordar)])]).
%> É uma pena que Ana saia.
sentence([agent(clause([agent(ana), action([verb(sair)])])), action([verb(ser)]), patient([det(indefinite), noun(pena)])]).
%> É importante as meninas saírem.
sentence([agent(clause([agent(girls), action([verb(sair), mood(infinitive)])])), action([verb(ser)]), patient([adj(importante)])]).
%> Vale a pena esperar.
sentence([agent(clause([action([verb(esperar)])])), action([verb(valer)]), patient([det(definite), noun(pena)])]).
%> Quem comprar hoje ganhará um brinde.
sentence([agent([pronoun(quem), relative([agent(self), action([verb(comprar), mood(subjunctive), tense(future)]), adjunct(adv(hoje))])]), action([verb(ganhar), tense(future)]), patient([det(indefinite), noun(brinde)])]).
%> Ana gosta do que Rui faz.
sentence([agent(ana), action([verb(gostar)]), patient([pronoun('o que'), relative([agent(rui), action([verb(fazer)]), patient(self)])])]).
%> O que foi dito é falso.
sentence([agent([pronoun('o que'), relative([patient(self), voice(passive), action(said)])]), action([verb(ser)]), patient([adj(falso)])]).
%> Ana mora onde Rui nasceu.
sentence([agent(ana), action([verb(morar)]), adjunct(clause(onde, [agent(rui), action([verb(nascer), tense(preterite)])]))]).
%> Os que chegaram saíram.
sentence([agent([det(definite), number(plural), relative([agent(self), action(came)])]), action([verb(sair), tense(preterite)])]).

% Passives with no subject
%> As contas vencem antes de serem pagas.
sentence([agent([det(definite), noun(contas)]), action([verb(vencer)]), adjunct(clause('antes de', [action([verb(pagar)]), voice(passive)]))]).
%> Ana saiu depois de ter sido demitida pela empresa.
sentence([agent(ana), action([verb(sair), tense(preterite)]), adjunct(clause('depois de', [agent(firm), action([verb(demitir), aspect(perfect)]), voice(passive)]))]).
%> As peças a serem trocadas.
sentence([patient([det(definite), noun(peças), pp(a, clause([action([verb(trocar)]), voice(passive)]))])]).
%> Ao serem presas, as meninas choraram.
sentence([front(clause(ao, [action([verb(prender)]), voice(passive)])), agent(girls), action([verb(chorar), tense(preterite)])]).
%> As meninas saíram quando foram chamadas.
sentence([agent(girls), action([verb(sair), tense(preterite)]), adjunct(clause(quando, [action([verb(chamar)]), voice(passive)]))]).
%> As meninas chegaram e foram presas.
sentence(and([[agent(girls), action(came)], [action([verb(prender), tense(preterite)]), voice(passive)]])).

% Connectives and asides
%> Mas, segundo Ana, a empresa chegou.
sentence([connective(mas), front(pp(segundo, ana)), agent(firm), action(came)]).
%> Mas por que Ana chegou?
sentence([connective(mas), question(why), agent(ana), action(came)]).
%> Mas ela saiu.
sentence([connective(mas), agent([pronoun(ela)]), action([verb(sair), tense(preterite)])]).
%> E "Rui chegou", disse Ana.
sentence([connective(e), speech([agent(rui), action(came)]), agent(ana), action(said)]).
%> A LOCATÁRIA poderá, a qualquer tempo, rescindir o contrato.
sentence([agent(tenant), action([aux(poder), verb(rescindir), tense(future)]), aside(pp(a, [det(qualquer), noun(tempo)]), position(after_auxiliary)), patient([det(definite), noun(contrato)])]).
%> A LOCATÁRIA pagará, até o dia 5, o aluguel.
sentence([agent(tenant), action([verb(pagar), tense(future)]), aside(pp(até, [det(definite), noun(dia), numeral(5)]), position(after_verb)), patient([det(definite), noun(aluguel)])]).
%> Ana, a diretora, porém, quando Rui chegou, saiu.
sentence([agent([name('Ana'), apposition([det(definite), noun(diretora)])]), aside(adv(porém)), aside(clause(quando, [agent(rui), action(came)])), action([verb(sair), tense(preterite)])]).
%> A casa que, segundo Ana, caiu.
sentence([patient([det(definite), noun(casa), relative([agent(self), aside(pp(segundo, ana)), action([verb(cair), tense(preterite)])])])]).

% Participles and gerunds
%> Findo o prazo, a LOCATÁRIA sairá.
sentence([front(clause([action([verb(findar), mood(participle)]), patient([det(definite), noun(prazo)])])), agent(tenant), action([verb(sair), tense(future)])]).
%> Havendo atraso, a LOCATÁRIA pagará, sendo a multa cobrada.
sentence([front(clause([action([verb(haver), mood(gerund)]), patient([noun(atraso)])])), agent(tenant), action([verb(pagar), tense(future)]), aside(clause([patient([det(definite), noun(multa)]), voice(passive), action([verb(cobrar), mood(gerund)])]), position(end))]).
%> Camisas feitas de algodão e importadas da China.
sentence([patient([noun(camisas), reduced(and([[action([verb(fazer)]), adjunct(pp(de, [noun(algodão)]))], [action([verb(importar)]), adjunct(pp(de, [place('China')]))]]))])]).
%> As contas não pagas e as vítimas mortas.
sentence([patient(and([[det(definite), noun(contas), reduced([action([verb(pagar), adv(não)])])], [det(definite), noun(vítimas), reduced([action([verb(morrer)])])]]))]).
%> Chegando Ana, as meninas saíram.
sentence([front(clause([agent(ana), action([verb(chegar), mood(gerund)])])), agent(girls), action([verb(sair), tense(preterite)])]).
%> Tendo chegado, as meninas saíram, queixando-se.
sentence([front(clause([action([verb(chegar), mood(gerund), aspect(perfect)])])), agent(girls), action([verb(sair), tense(preterite)]), aside(clause([action([verb(queixar), mood(gerund)])]), position(end))]).
%> Embora derrotadas, as meninas saíram.
sentence([front(clause(embora, [action([verb(derrotar), mood(participle)])])), agent(girls), action([verb(sair), tense(preterite)])]).
%> Depois de assinadas, as contas saíram.
sentence([front(clause('depois de', [action([verb(assinar), mood(participle)])])), agent([det(definite), noun(contas)]), action([verb(sair), tense(preterite)])]).

% Speech
%> "Nós chegamos", disseram as meninas a Rui ontem.
sentence([speech([agent([pronoun(nós)]), action(came)]), agent(girls), action(said), recipient(rui), adjunct(adv(ontem))]).
%> "Rui chegou. Eva saiu", disse ela.
sentence([speech(series([[agent(rui), action(came)], [agent(eva), action([verb(sair), tense(preterite)])]], none, mark('.'))), agent([pronoun(ela)]), action(said)]).
%> Ana perguntou se Rui tinha chegado.
sentence([agent(ana), action([verb(perguntar), tense(preterite)]), speech([agent(rui), action(came), question(yes_no)], reported)]).
%> As meninas disseram que estavam cansadas.
sentence([agent(girls), action(said), speech([agent([pronoun(nós)]), action([verb(estar)]), patient([adj(cansado)])], reported)]).
%> Ana disse que ia sair amanhã.
sentence([agent(ana), action(said), speech([action([aux(ir), verb(sair), person(1), number(singular)]), adjunct(adv(amanhã))], reported)]).
%> Ana disse que tinha podido sair.
sentence([agent(ana), action(said), speech([agent([pronoun(eu)]), action([aux(poder), verb(sair), tense(preterite)])], reported)]).
%> Ana disse que sairia se Rui chegasse.
sentence([agent(ana), action(said), speech([agent([pronoun(eu)]), action([verb(sair), tense(future)]), adjunct(clause(se, [agent(rui), action([verb(chegar)])]))], reported)]).
%> Ana disse a Rui que o amava.
sentence([agent(ana), action(said), recipient(rui), speech([agent([pronoun(eu)]), action([verb(amar)]), patient([pronoun(você)])], reported)]).
%> Ana disse que Rui achava que ela mentia.
sentence([agent(ana), action(said), speech([agent(rui), action([verb(achar)]), patient(clause([agent([pronoun(eu)]), action([verb(mentir)])]))], reported)]).
%> Ana perguntou: "Rui chegou?".
sentence([agent(ana), action([verb(perguntar), tense(preterite)]), speech([agent(rui), action(came), question(yes_no)], position(after))]).
%> Ana disse: "Não há verba".
sentence([agent(ana), action(said), speech([patient([text('Não há verba')])], position(after))]).

% Lists
%> Tanto Ana quanto Eva foram eleitas.
sentence([patient(series([ana, eva], 'tanto ... quanto')), voice(passive), action([verb(eleger), tense(preterite)])]).
%> Ana gosta não só do bolo, mas também da torta.
sentence([agent(ana), action([verb(gostar)]), patient(series([[det(definite), noun(bolo)], [det(definite), noun(torta)]], 'não só ... mas também'))]).
%> Rui nem canta nem dança.
sentence(series([[agent(rui), action([verb(cantar)])], [agent(rui), action([verb(dançar)])]], 'nem ... nem')).
%> Nem Ana nem Rui viram nada.
sentence([agent(series([ana, rui], 'nem ... nem')), action([verb(ver), tense(preterite)]), patient([pronoun(nada)])]).
%> Ou Ana sai ou Rui chega.
sentence(series([[agent(ana), action([verb(sair)])], [agent(rui), action([verb(chegar)])]], 'ou ... ou')).
%> As mesas são não só bonitas, mas também baratas.
sentence([agent([det(definite), noun(mesas)]), action([verb(ser)]), patient(series([[adj(bonito)], [adj(barato)]], 'não só ... mas também'))]).
%> Uma mesa tanto bonita quanto barata.
sentence([patient([det(indefinite), noun(mesa), joined([adj(bonito), adj(barato)], 'tanto ... quanto')])]).
%> Rui não só se queixou, como também se demitiu.
sentence(series([[agent(rui), action([verb(queixar), tense(preterite)])], [agent(rui), action([verb('demitir-se'), tense(preterite)])]], 'não só ... como também')).
%> Nem eu nem Rui chegamos.
sentence([agent(series([[pronoun(eu)], rui], 'nem ... nem')), action(came)]).
%> Não só Ana, Eva e Rui, mas também a empresa chegaram.
sentence([agent(series([and([ana, eva, rui]), firm], 'não só ... mas também')), action(came)]).
%> Ana e Rui, casados, moradores de Natal, chegaram.
sentence([agent([head(and([ana, rui])), apposition([adj(casado)]), apposition([noun(morador), pp(de, [place('Natal')])])]), action(came)]).
%> Ana e Eva, que foram eleitas, chegaram.
sentence([agent([head(and([ana, eva])), relative([patient(self), voice(passive), action([verb(eleger), tense(preterite)])], nonrestrictive)]), action(came)]).
%> Ana e Eva, com as quais Rui falou, chegaram.
sentence([agent([head(and([ana, eva])), relative([agent(rui), action([verb(falar), tense(preterite)]), adjunct(pp(com, self))], nonrestrictive)]), action(came)]).
%> Camisas e calças de algodão.
sentence([patient([head(and([[noun(camisas)], [noun(calças)]])), pp(de, [noun(algodão)])])]).
%> Os senadores Ana e Rui chegaram.
sentence([agent([det(definite), noun(senadores), apposition(and([ana, rui]), none)]), action(came)]).
%> Disponível em azul, verde ou preto.
sentence([patient([adj(disponível, pp(em, series([[noun(azul)], [noun(verde)], [noun(preto)]], ou, one_preposition)))])]).
%> A empresa atua no Pará, Bahia e Acre.
sentence([agent(firm), action([verb(atuar)]), adjunct(pp(em, series([[place('Pará')], [place('Bahia')], [place('Acre')]], e, one_preposition)))]).
%> Ana gosta de mim e Rui.
sentence([agent(ana), action([verb(gostar)]), patient(series([[pronoun(eu)], rui], e, one_preposition))]).
%> Ana saiu para comer e beber.
sentence([agent(ana), action([verb(sair), tense(preterite)]), adjunct(clause(para, and([[action([verb(comer)])], [action([verb(beber)])]])))]).

% One verb for several clauses
%> Ana comprou um carro, e Rui, uma moto.
sentence(series([[agent(ana), action([verb(comprar), tense(preterite)]), patient([det(indefinite), noun(carro)])], [agent(rui), action([verb(comprar), tense(preterite)]), patient([det(indefinite), noun(moto)])]], e, [one_verb, mark(',')])).
%> Rui ficou preso; as meninas, soltas; e o aluno, ferido.
sentence(series([[agent(rui), action([verb(ficar), tense(preterite)]), patient([adj(preso)])], [agent(girls), action([verb(ficar), tense(preterite)]), patient([adj(solto)])], [agent([det(definite), noun(aluno)]), action([verb(ficar), tense(preterite)]), patient([adj(ferido)])]], e, [one_verb, mark(';')])).
%> Rui foi preso e as meninas, demitidas.
sentence(series([[patient(rui), voice(passive), action([verb(prender), tense(preterite)])], [patient(girls), voice(passive), action([verb(demitir), tense(preterite)])]], e, one_verb)).
%> As meninas tinham mentido e aceitado propinas.
sentence(series([[agent(girls), action([verb(mentir), aspect(perfect), tense(imperfect)])], [agent(girls), action([verb(aceitar), aspect(perfect), tense(imperfect)]), patient([noun(propinas)])]], e, one_verb)).
%> As meninas podem cantar ou dançar.
sentence(series([[agent(girls), action([aux(poder), verb(cantar)])], [agent(girls), action([aux(poder), verb(dançar)])]], ou, one_verb)).
%> REFUSED
sentence(series([[agent(ana), action([verb(cantar)])], [agent(rui), action([verb(cantar), adv(não)])]], e, one_verb)).

% Marks, questions and reported persons
%> O contrato poderá, a qualquer tempo, ser rescindido.
sentence([patient([det(definite), noun(contrato)]), voice(passive), action([aux(poder), verb(rescindir), tense(future)]), aside(pp(a, [det(qualquer), noun(tempo)]), position(after_auxiliary))]).
%> Ou seja: Ana chegou 3 anos depois.
sentence([aside(adv('ou seja'), [position(start), marks(colon)]), agent(ana), action(came), adjunct([duration(3, years), adv(depois)])]).
%> Ana perguntou: Quem chegou?
sentence([agent(ana), action([verb(perguntar), tense(preterite)]), speech([question(agent), action(came)], [unquoted, position(after)])]).
%> Segundo Ana, "a empresa chegou".
sentence([front(pp(segundo, ana)), agent(firm), action(came), quoted(core)]).
%> Não há dados de quantas pessoas chegaram.
sentence([action([verb(haver), adv(não)]), patient([noun(dados), pp(de, clause([agent([det(quanto), noun(pessoas)]), action(came)]))])]).
%> Não está claro quem chegou.
sentence([action([verb(estar), adv(não)]), patient([adj(claro)]), agent(clause([agent([pronoun(quem)]), action(came)]))]).
%> As redes pública e privada — que chegaram.
sentence([patient([det(definite), noun(redes), joined([adj(público, number(singular)), adj(privado, number(singular))]), relative([agent(self), action(came)], dashes)])]).
%> Ana disse que Rui tinha chegado e ela tinha saído.
sentence([agent(ana), action(said), speech(and([[agent(rui), action(came)], [action([verb(sair), tense(preterite), person(1)])]]), reported)]).
%> Ana disse que tinha sido demitida.
sentence([agent(ana), action(said), speech([patient([pronoun(eu)]), voice(passive), action([verb(demitir), tense(preterite)])], reported)]).
%> Ana me disse que eu mentia.
sentence([agent(ana), action(said), recipient([pronoun(eu)]), speech([agent([pronoun(você)]), action([verb(mentir)])], reported)]).
%> Ana disse que o carro que ela tinha vendido era seu.
sentence([agent(ana), action(said), speech([agent([det(definite), noun(carro), relative([action([verb(vender), tense(preterite), person(1)]), patient(self)])]), action([verb(ser)]), patient([det(meu)])], reported)]).
%> As senadoras Ana e Eva chegaram com pelo menos um aluno.
sentence([agent([det(definite), noun(senadores), apposition(and([ana, eva]), none)]), action(came), adjunct(pp(com, [adv('pelo menos'), det(indefinite), noun(aluno)]))]).
%> Entre 2015 e 2020, na 3ª (terceira) via.
sentence([front([range(numeral(2015), numeral(2020))]), adjunct(pp(em, [det(definite), ordinal(3, both), noun(via)]))]).
%> Mas "a empresa chegou".
sentence([connective(mas), agent(firm), action(came), quoted]).
%> Ana chegou, com Rui — o diretor.
sentence([agent(ana), action(came), aside(pp(com, [name('Rui'), apposition([det(definite), noun(diretor)], dashes)]), position(end))]).
%> Ana gasta pouco ou nada.
sentence([agent(ana), action([verb(gastar)]), patient(or([[pronoun(pouco)], [pronoun(nada)]]))]).
%> Quem é alto ou baixo?
sentence([question(agent), action([verb(ser)]), patient(or([[adj(alto)], [adj(baixo)]]))]).
%> Dicas do que fazer.
sentence([patient([noun(dicas), pp(de, clause([action([verb(fazer)]), question(patient)]))])]).
%> O balanço deste ano saiu em 1,4 ano.
sentence([agent([det(definite), noun(balanço), pp(de, [ago(0, years)])]), action([verb(sair), tense(preterite)]), adjunct(pp(em, [duration(1.37, years, decimals(1))]))]).
%> Ana comparece lá.
sentence([agent(ana), action([verb(comparecer)]), patient([adv(lá)])]).
%> Pode ser que as meninas saiam.
sentence([agent(clause([agent(girls), action([verb(sair)])])), action([aux(poder), verb(ser)])]).
%> REFUSED
sentence([patient([noun(peças), reduced([action([verb(vender)]), patient(ana)])])]).
%> REFUSED
sentence([patient([count(3, currency('USD'))])]).

%> A autora que vendeu a casa herdada por ela saiu.
sentence([agent([det(definite), noun(autora), relative([agent(self), action([verb(vender), tense(preterite)]), patient([det(definite), noun(casa), reduced([action([verb(herdar)]), agent(self)])])])]), action([verb(sair), tense(preterite)])]).
