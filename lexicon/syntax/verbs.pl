% verb_preposition(Verb, Preposition): the verb always takes it before its patient.

verb_preposition([abdicar, abusar, advir, carecer, cuidar, debochar, depender, derivar,
    descender, desconfiar, descrer, desfrutar, desistir, destoar, diferir, discordar, dispor,
    divergir, duvidar, emanar, escapar, fugir, gostar, necessitar, padecer, participar,
    precisar, prescindir, provir, reclamar, suspeitar, usufruir, zombar], de).
verb_preposition([acreditar, confiar, consistir, crer, culminar, entrar,
    esbarrar, hesitar, incidir, incorrer, influir, ingressar, insistir, interferir, intervir, morar,
    pensar, perseverar, persistir, redundar, residir, resultar, teimar, tropeçar], em).
verb_preposition([aderir, aludir, anuir, apelar, ascender, assistir, comparecer, concernir,
    concorrer, corresponder, desobedecer, equivaler, obedecer, pertencer, reagir, recorrer,
    regressar, renunciar, resistir, sobreviver, sucumbir, tender], a).
verb_preposition([antipatizar, arcar, brigar, coincidir, colaborar, colidir, compactuar, competir,
    concordar, condizer, contracenar, contrastar, conversar, conviver, cooperar, dialogar, flertar,
    interagir, lidar, simpatizar, sonhar], com).
verb_preposition([ansiar, clamar, optar, primar, zelar], por).
verb_preposition([discorrer, recair, versar], sobre).

% reflexive_preposition(Verb, Preposition): the same, when the verb has its *se*.

reflexive_preposition([abster, afastar, apiedar, apoderar, apossar, apropriar, aproveitar,
    aproximar, arrepender, ausentar, beneficiar, cansar, certificar, compadecer, convencer,
    defender, desfazer, desligar, despedir, desviar, distanciar, divorciar, encarregar, envergonhar,
    esquecer, esquivar, eximir, gabar, incumbir, lembrar, livrar, orgulhar, queixar, recordar,
    recuperar, ressentir, retirar, separar, tratar, valer, vangloriar, vingar], de).
reflexive_preposition([adaptar, adequar, aliar, apegar, apressar, arriscar, assemelhar, associar,
    ater, atrever, candidatar, dedicar, destinar, dever, dirigir, dispor, entregar, equiparar,
    expor, filiar, furtar, habituar, igualar, juntar, limitar, negar, obrigar, opor, prestar,
    prontificar, propor, recusar, referir, render, resignar, restringir, resumir, somar, submeter,
    sujeitar, unir], a).
reflexive_preposition([aborrecer, acostumar, assustar, casar, comover, comprometer, comunicar,
    conformar, contentar, decepcionar, deparar, encantar, encontrar, espantar, identificar,
    importar, indignar, irritar, parecer, preocupar, reconciliar, relacionar, reunir, solidarizar,
    surpreender], com).
reflexive_preposition([apoiar, basear, concentrar, converter, empenhar, engajar, enquadrar,
    envolver, especializar, espelhar, formar, fundamentar, hospedar, inscrever, inspirar, instalar,
    intrometer, matricular, refugiar, transformar], em).
reflexive_preposition([apaixonar, caracterizar, desculpar, esforçar, interessar,
    responsabilizar], por).
reflexive_preposition([preparar], para).

% usual_preposition(Verb, Preposition): it takes it before a noun or a name, but not before an
% amount or a time (*apostou no time*, *apostou 10 reais*). Counts speak for the verbs not listed.

usual_preposition([apostar, desembarcar, embarcar], em).
usual_preposition([cheirar, proceder], a).
usual_preposition('servir-se', de).
usual_preposition('pronunciar-se', sobre).
usual_preposition([emigrar, migrar, 'mudar-se', rumar, 'transferir-se', viajar], para).
usual_preposition([conspirar, 'insurgir-se', protestar, 'rebelar-se'], contra).

% before_infinitive(Preposition, Other): what it is before an infinitive (*concordou em pagar*).

before_infinitive(com, em).

% verb_infinitive(Verb, Link): it takes an infinitive after this preposition, or after `none`.
% Counts speak for the verbs not listed.

verb_infinitive(['abrir mão', acabar, ficar, haver, ter], de).
verb_infinitive(['acostumar-se', aspirar, 'comprometer-se', 'decidir-se'], a).
verb_infinitive([colaborar, torcer], para).
verb_infinitive([ir, ser, vir], none).

% pronominal(Verb): never said without its *se*.

pronominal([abster, apiedar, apoderar, arrepender, atrever, condoer, queixar, suicidar]).

% auxiliary_link(Verb, Link): what follows the verb as an auxiliary: an `infinitive`, a `gerund`, a
% `participle`, a `passive` participle, or preposition(P) and an infinitive. A verb that is not
% listed takes its verb_preposition/2, if it has one, and an infinitive.

auxiliary_link([acabar, andar, continuar, estar, ficar, permanecer, prosseguir, seguir,
    viver], gerund).
auxiliary_link([ter, haver], participle).
auxiliary_link(ser, passive).
auxiliary_link([acreditar, crer, dever, necessitar, precisar], infinitive).
auxiliary_link([ajudar, aprender, chegar, começar, custar, demorar, passar, tardar, tornar,
    voltar], preposition(a)).
auxiliary_link([cessar, parar, terminar], preposition(de)).

% aspect_auxiliary(Aspect, Verb): *tem cantado*, *está cantando*.

aspect_auxiliary(perfect, ter).
aspect_auxiliary(progressive, estar).

% copula(Verb), and reflexive_copula(Verb) when it has its *se*: the patient describes the subject.

copula([andar, continuar, estar, ficar, parecer, permanecer, ser, tornar, virar]).
reflexive_copula([achar, considerar, declarar, dizer, fazer, julgar, manter, mostrar, revelar,
    sagrar, sentir, eleger]).

% impersonal(Verb): with no agent, it stays in the third person singular.

impersonal([amanhecer, anoitecer, chover, garoar, gear, haver, nevar, trovejar, ventar]).

% presentational(Verb): with no agent, it agrees with what follows (*faltam três dias*).

presentational([acontecer, aparecer, bastar, caber, cair, chegar, desaparecer, existir, falecer,
    faltar, morrer, nascer, ocorrer, restar, ser, sobrar, sobrevir, sumir, surgir, transcorrer,
    vir]).
presentational([brotar, desabar, despontar, eclodir, entrar, escapar, expirar, falir, fugir,
    perecer, sobreviver]).

% existential(Verb): negated, it denies that its object exists (*não há livro que explique*).

existential([achar, conhecer, encontrar, existir, haver, restar, ter]).

% destination_verb(Verb): takes *a* before where it goes, and asks *aonde*, not *onde*.

destination_verb([chegar, ir]).

% returns(Verb): takes *a* before a place, but may have an object too (*voltou os olhos*).

returns([retornar, vir, voltar]).

% returned(Noun): the object of such a verb, and not where it goes.

returned([atenção, chamada, contato, dado, dinheiro, erro, fita, foco, ligação, lista, mensagem,
    olhar, olho, página, resposta, resultado, rosto, valor, vídeo]).

% takes_subjunctive(Verb, When): its *que* clause is subjunctive `always`, when `negated`, or
% after(Auxiliary).

takes_subjunctive([aceitar, aconselhar, adorar, aguardar, almejar, autorizar, conseguir, deixar,
    desejar, detestar, duvidar, esperar, evitar, exigir, gostar, impedir, implorar, impor, lamentar,
    mandar, necessitar, odiar, ordenar, pedir, permitir, precisar, preferir, pretender, proibir,
    propor, querer, recear, recomendar, reivindicar, requerer, rogar, solicitar, sugerir, suplicar,
    temer, tolerar, torcer], always).
takes_subjunctive([ansiar, bastar, consentir, convir, desaconselhar, estranhar, importar, lastimar,
    merecer, negar, possibilitar, urgir, vedar], always).
takes_subjunctive([achar, acreditar, admitir, crer, imaginar, julgar, parecer, pensar, significar,
    supor], negated).
takes_subjunctive([acontecer, ocorrer, ser], after(poder)).

% auxiliary_rank(Verb, Rank): auxiliaries follow each other in this order (*vai ter estado*).
% One that is not listed ranks 2.

auxiliary_rank(ir, 1).
auxiliary_rank([ter, haver], 3).
auxiliary_rank(vir, 4).
auxiliary_rank(estar, 5).
auxiliary_rank(ser, 8).

% identifies(Verb): it equates two phrases, and may agree with either.

identifies(ser).

% measured(Verb): an amount after it says how far or how often, and is no subject (*caiu 3%*).

measured([aparecer, cair, chegar, entrar, ir, partir, sair, sumir, vir]).

% speech_verb(Verb): it reports what its subject says, in a finite clause (*diz que sai*).

speech_verb([acrescentar, afirmar, anunciar, avaliar, comentar, completar, concluir, confirmar,
    contar, declarar, defender, dizer, escrever, explicar, falar, informar, lembrar, negar,
    perguntar, relatar, responder, ressaltar]).

% supposes(Verb): with *se* and no subject, it is said of anyone (*mais do que se esperava*).

supposes([acreditar, esperar, imaginar, pensar, prever, saber, supor]).

% becomes(Verb): a noun after it describes its subject (*tornou-se sócia*).

becomes([tornar, virar]).
